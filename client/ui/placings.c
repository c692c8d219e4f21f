#include "client/ui/hud_parts.h"
#include "shared/sim/time_text.h"

enum { WIDTH = 230, ROW = 24, PADDING = 6, NAME_LEFT = 44, TALLY_WIDTH = 72, SPLIT_SECONDS = 4 };

Phrase placings_gap(int32_t time, int32_t other)
{
    return phrase("%s%.2f", time <= other ? "−" : "+",
                  abs(time - other) / (double)TICKS_PER_SECOND);
}

static void draw_placing(Canvas *canvas, const Scene *scene, const Placing *placing, Rect row)
{
    const float y = row.y + ROW / 2.0F;
    const int32_t treasures = scene->stage->world->treasure_count;
    if (placing->id == scene->me.id) {
        canvas_panel(canvas, row, CORNER / 2.0F, colour_faded(WHITE, 0.16F));
    }
    Phrase name;
    canvas_wrap(canvas, TEXT_SMALL, row.width - NAME_LEFT - TALLY_WIDTH, placing->name, name.text,
                sizeof name.text);
    canvas_text(canvas, row.x + NAME_LEFT - 8, y,
                (TextStyle){ TEXT_SMALL, placing->place == 1 ? GOLD : WHITE, ALIGN_RIGHT },
                phrase("%u", placing->place).text);
    canvas_text(
        canvas, row.x + NAME_LEFT, y,
        (TextStyle){ TEXT_SMALL, name_colour(placing->appearance, placing->id), ALIGN_LEFT },
        name.text);
    if (placing->finished || treasures > 0) {
        canvas_text(canvas, row.x + row.width - PADDING, y,
                    (TextStyle){ TEXT_SMALL, placing->finished ? GOLD : MUTED, ALIGN_RIGHT },
                    placing->finished ? time_text_of(placing->time).text
                                      : phrase("%u/%d", placing->treasures, treasures).text);
    }
}

float placings_draw(Canvas *canvas, const Hud *hud, float top)
{
    const Scene *scene = hud->scene;
    if (scene->runner_count < 2) {
        return top;
    }
    const uint32_t leaders = hud->fingers ? 1 : 5; /* The buttons leave little room. */
    const float left = canvas->width - MARGIN - WIDTH;
    const Placing *shown[5 + 1];
    uint32_t count = 0;
    for (uint32_t i = 0; i < scene->placing_count && count <= leaders; i++) {
        if (i < leaders || scene->placings[i].id == scene->me.id) {
            shown[count++] = &scene->placings[i];
        }
    }
    const float height = (float)(count * ROW + 2 * PADDING);
    canvas_panel(canvas, (Rect){ left, top, WIDTH, height }, CORNER, PANEL_COLOUR);
    for (uint32_t i = 0; i < count; i++) {
        draw_placing(
            canvas, scene, shown[i],
            (Rect){ left + PADDING, top + (float)(PADDING + i * ROW), WIDTH - 2 * PADDING, ROW });
    }
    return top + height + PADDING;
}

static float draw_gap(Canvas *canvas, float y, int32_t time, int32_t other, const char *whose)
{
    if (other == 0) {
        return y;
    }
    canvas_text(canvas, canvas->width / 2, y,
                (TextStyle){ TEXT_NORMAL + 2, time <= other ? GO_GREEN : ALARM, ALIGN_CENTRE },
                phrase("%s on %s", placings_gap(time, other).text, whose).text);
    return y + TEXT_LARGE;
}

void placings_draw_split(Canvas *canvas, const Scene *scene, float top)
{
    const Split *split = scene->split;
    if (!split || (split->age > SPLIT_SECONDS && !split->at_exit)) {
        return;
    }
    if (!split->at_exit) { /* There, the banner has the time. */
        canvas_text(
            canvas, canvas->width / 2, top, (TextStyle){ TEXT_LARGE, WHITE, ALIGN_CENTRE },
            phrase("Checkpoint %u  ·  %s", split->number, time_text_of(split->time).text).text);
        top += TEXT_LARGE + PADDING;
    }
    top = draw_gap(canvas, top, split->time, split->own_best, "your best");
    if (split->record != split->own_best) {
        draw_gap(canvas, top, split->time, split->record, "the record");
    }
}
