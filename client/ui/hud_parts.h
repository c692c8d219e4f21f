/* The parts of the HUD, each in the file of its name. */
#pragma once
#include "client/ui/control_hints.h"
#include "client/ui/hud.h"
#include "client/ui/theme.h"
#include "shared/sim/object_kinds.h"

enum { LEADERS_WIDTH = 260, COUNTERS_HEIGHT = 72, PILL = 48 }; /* Points. */

/* Rounded up, as a countdown shows them. */
static inline int32_t whole_seconds(int32_t ticks)
{
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

static inline TouchArea hud_touch_area(const Canvas *canvas, const Hud *hud)
{
    return (TouchArea){ canvas->width, canvas->height, hud->scene->poll != NULL,
                        hints_can_gesture(hud->scene) };
}

/* A campaign's round ends months away, until someone finishes. */
static inline bool round_has_deadline(const Scene *scene)
{
    return scene->ticks_left < 30 * 24 * 3600 * TICKS_PER_SECOND;
}

/* For what is centred at the bottom edge. On a phone held level, that is between the thumbs. */
static inline float hud_notes_width(const Canvas *canvas, const Hud *hud)
{
    const bool between = hud->fingers && !is_narrow(canvas->width);
    return canvas->width - 2 * (between ? (float)TOUCH_THUMB_ROOM : MARGIN);
}

/* The stick and the buttons of a touch screen. */
void touch_buttons_draw(Canvas *canvas, const Hud *hud);
/* With NULL for the finger, it waits faintly where a thumb would be. */
void touch_stick_draw(Canvas *canvas, const Finger *finger);
/* Names over players and portals, and prices on doors. */
void labels_draw(Canvas *canvas, const Hud *hud);
/* Whether someone is near enough for a name, and in plain sight. */
bool labels_can_name(const Canvas *canvas, const Hud *hud, const Figure *figure);
/* Where the pings are, and the team-mates who are not in plain sight. Those who are behind
 * would be under the notes, so they keep above `foot`. */
void markers_draw(Canvas *canvas, const Hud *hud, float foot);
/* Where one goes that is off the screen, and would be at `point` on a canvas of that size. */
vec2s markers_make_room(vec2s point, vec2s size, float foot);
void emote_picker_draw(Canvas *canvas, const Hud *hud);
/* These two hang at the right edge, from the height `top`. The first returns its bottom edge. */
float placings_draw(Canvas *canvas, const Hud *hud, float top);
void news_lines_draw(Canvas *canvas, const Hud *hud, float top);
Phrase news_in_words(const NewsLine *line, uint16_t own_id);
/* The latest checkpoint's time, beside those of the ghosts. */
void placings_draw_split(Canvas *canvas, const Scene *scene, float top);
/* By how many seconds one time is behind another, or ahead of it. */
Phrase placings_gap(int32_t time, int32_t other);
/* The way to the next treasure, exit or portal. It keeps right of `least_x`. */
void goal_pointer_draw(Canvas *canvas, const Hud *hud, float least_x);
/* The top edge: lives, treasures, keys, dynamite, the pointer and the timer. */
void counters_draw(Canvas *canvas, const Hud *hud);
/* The middle: the countdown, and what has become of the player. */
void banners_draw(Canvas *canvas, const Hud *hud);
float banners_foot(const Canvas *canvas);
/* What the countdown asks of the player. */
const char *banners_task(const World *world);
/* What comes next for a player who has finished or is out. Empty until that is known. */
Phrase banners_prospect(const Scene *scene, Legend legend);
/* The bottom edge: hints, signs, and what the world lacks. These two stack upward from the height
 * `foot`, and return the foot of whatever comes above. */
float notes_draw(Canvas *canvas, const Hud *hud, float foot);
float hint_bar_draw(Canvas *canvas, const Hud *hud, float foot);
/* What has been said and the vote, between two heights, and the line being typed. */
void chat_draw(Canvas *canvas, const Hud *hud, float top, float foot);
/* Whether that is anything at all. */
bool chat_is_showing(const Hud *hud);
/* The standings, which at the end of a round are its results. Returns its bottom edge. */
float scoreboard_draw(Canvas *canvas, const Hud *hud);
/* Its last line: how long play or the results have left. */
Phrase scoreboard_footer(const Scene *scene);
/* The best times, on a panel with this top left corner. */
void leaderboard_draw(Canvas *canvas, const Scene *scene, vec2s corner);
