/* The parts of the HUD, each in the file of its name. */
#pragma once
#include "client/ui/hud.h"
#include "client/ui/theme.h"
#include "shared/sim/object_kinds.h"

enum { LEADERS_WIDTH = 260 }; /* Points. */

/* Rounded up, as a countdown shows them. */
static inline int32_t whole_seconds(int32_t ticks)
{
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

/* Names over players, and prices on doors. */
void labels_draw(Canvas *canvas, const Hud *hud);
/* The top edge: lives, treasures, keys, meters, the pointer and the timer. */
void counters_draw(Canvas *canvas, const Hud *hud);
/* The middle: the countdown, signs, and what has become of the player. */
void banners_draw(Canvas *canvas, const Hud *hud);
/* What the countdown asks of the player. */
const char *banners_task(const World *world);
/* What comes next for a player who has finished or is out. Empty until that is known. */
Phrase banners_prospect(const Scene *scene, const Bindings *bindings);
/* What has been said, the line being typed, and the vote. */
void chat_draw(Canvas *canvas, const Hud *hud);
/* The standings, which at the end of a round are its results. */
void scoreboard_draw(Canvas *canvas, const Hud *hud);
/* Its last line: how long play or the results have left. */
Phrase scoreboard_footer(const Scene *scene);
/* The best times, on a panel with this top left corner. */
void leaders_draw(Canvas *canvas, const Scene *scene, vec2s corner);
