#include "client/ui/hud_parts.h"
#include "client/ui/meters.h"
#include "shared/sim/time_text.h"

enum { GAP = 8, ICON = 44, TIMER_ROOM = 160 };

/* The top left corner of the next pill, and how far to the right its row may reach. */
typedef struct PillRow {
    float x, y, end;
} PillRow;

static Rect add_pill(Canvas *canvas, PillRow *shelf, float width)
{
    if (shelf->x + width > shelf->end) {
        *shelf = (PillRow){ MARGIN, shelf->y + PILL + GAP, shelf->end };
    }
    const Rect pill = { shelf->x, shelf->y, width, PILL };
    canvas_panel(canvas, pill, PILL, PANEL_COLOUR);
    shelf->x += width + GAP;
    return pill;
}

static void draw_counter(Canvas *canvas, PillRow *shelf, const Clip *icon, Colour colour,
                         Phrase count)
{
    const Rect pill =
        add_pill(canvas, shelf, PILL + 22 + canvas_text_width(canvas, TEXT_LARGE, count.text));
    const float y = pill.y + PILL / 2.0F;
    /* A chest stands, so it is low in its cell. */
    const bool stands = icon == canvas->art->objects[OBJECT_TREASURE];
    canvas_icon(canvas, icon, xy(pill.x + 29, y - (stands ? 4.0F : 0)), ICON, 0, WHITE);
    canvas_text(canvas, pill.x + PILL + 6, y, (TextStyle){ TEXT_LARGE, colour, ALIGN_LEFT },
                count.text);
}

static void draw_item(Canvas *canvas, PillRow *shelf, ObjectKind kind)
{
    const Rect pill = add_pill(canvas, shelf, PILL);
    canvas_icon(canvas, canvas->art->objects[kind], xy(pill.x + PILL / 2.0F, pill.y + PILL / 2.0F),
                PILL, 0, WHITE);
}

static void draw_belongings(Canvas *canvas, PillRow *shelf, const Scene *scene)
{
    const Art *art = canvas->art;
    const int32_t *values = scene->moment.progress->values;
    const int32_t total = scene->stage->world->treasure_count;
    const uint8_t lives = scene->player->lives;
    draw_counter(canvas, shelf, art->sprites[SPRITE_HEART], lives > 1 ? WHITE : ALARM,
                 phrase("%d", lives));
    if (total > 0) {
        draw_counter(canvas, shelf, art->objects[OBJECT_TREASURE],
                     exit_is_open(&scene->moment) ? GO_GREEN : WHITE,
                     phrase("%d/%d", values[SLOT_TREASURES], total));
    }
    for (int32_t key = 0; key < KEY_COLOURS; key++) {
        if (values[SLOT_KEYS] & 1 << key) {
            draw_item(canvas, shelf, (ObjectKind)(OBJECT_KEY_RED + key));
        }
    }
    if (scene->player->dynamite != 0) {
        draw_item(canvas, shelf, OBJECT_DYNAMITE);
    }
}

static void draw_achievements(Canvas *canvas, PillRow *shelf, CampaignTotals totals)
{
    draw_counter(canvas, shelf, canvas->art->objects[OBJECT_EXIT],
                 totals.completed ? GO_GREEN : WHITE, phrase("%u/%u", totals.won, totals.worlds));
    draw_counter(canvas, shelf, canvas->art->medals[MEDAL_PAR], WHITE,
                 phrase("%u/%u", totals.medals, totals.medals_offered));
}

static void draw_timer(Canvas *canvas, const Scene *scene, float top)
{
    const Player *player = scene->player;
    const bool race = scene->stage->mode == MODE_RACE;
    const bool finished = player->finish_time > 0;
    const int32_t ticks = finished ? player->finish_time : scene->moment.clock;
    const TimeText time = race ? time_text_of(ticks) : time_text_in_seconds(ticks);
    const float right = canvas->width - MARGIN;
    const float width = 40 + canvas_text_width(canvas, TEXT_LARGE, time.text);
    canvas_panel(canvas, (Rect){ right - width, top, width, PILL }, PILL, PANEL_COLOUR);
    canvas_text(canvas, right - 20, top + PILL / 2.0F,
                (TextStyle){ TEXT_LARGE, finished ? GOLD : WHITE, ALIGN_RIGHT }, time.text);
}

/* Returns its bottom edge. */
static float draw_time_notes(Canvas *canvas, const Scene *scene, float top)
{
    const bool race = scene->stage->mode == MODE_RACE;
    const float right = canvas->width - MARGIN;
    const bool urgent = scene->ticks_left <= 60 * TICKS_PER_SECOND;
    if (scene->phase == ROUND_PLAY && scene->standing_count > 0 && round_has_deadline(scene) &&
        (race || urgent)) {
        const TimeText left = time_text_in_seconds(scene->ticks_left + TICKS_PER_SECOND - 1);
        canvas_text(
            canvas, right - GAP, top + 20,
            (TextStyle){ urgent ? TEXT_NORMAL : TEXT_SMALL, urgent ? ALARM : WHITE, ALIGN_RIGHT },
            phrase("Round ends in %s", left.text).text);
        top += 22;
    }
    if (race && scene->leader_count > 0) {
        const Leader *record = &scene->leaders[0];
        canvas_text(canvas, right - GAP, top + 20, (TextStyle){ TEXT_SMALL, GOLD, ALIGN_RIGHT },
                    phrase("Record %s by %s", time_text_of(record->time).text, record->name).text);
        top += 22;
    }
    return top + 14;
}

/* The touch buttons take the timer's corner. On a narrow canvas the pointer has the rest of that
 * row. */
void counters_draw(Canvas *canvas, const Hud *hud)
{
    const bool narrow = is_narrow(canvas->width);
    const float second_row = MARGIN + TOUCH_ROW_HEIGHT + GAP;
    const float timer_top = hud->fingers || narrow ? second_row : MARGIN;
    PillRow shelf = { MARGIN, narrow ? second_row : MARGIN, canvas->width - MARGIN - TIMER_ROOM };
    if (scene_is_in_hub(hud->scene)) {
        draw_achievements(canvas, &shelf, hud->scene->campaign->totals);
        goal_pointer_draw(canvas, hud, narrow ? MARGIN : shelf.x);
        return;
    }
    draw_belongings(canvas, &shelf, hud->scene);
    if (hud->scene->phase < ROUND_RESULTS) {
        goal_pointer_draw(canvas, hud, narrow ? MARGIN : shelf.x);
        draw_timer(canvas, hud->scene, timer_top);
    }
    if (hud->scene->phase < ROUND_RESULTS && !hud->shows_scores) { /* The board reaches up here. */
        meters_draw(canvas, hud->scene->player, shelf.y + PILL + GAP);
        const float below_notes = draw_time_notes(canvas, hud->scene, timer_top + PILL);
        news_lines_draw(canvas, hud, placings_draw(canvas, hud, below_notes));
    }
}
