#include "client/ui/control_hints.h"
#include "client/ui/hud_parts.h"

enum { HEIGHT = 46, CAP_HEIGHT = 30, CAP_RIM = 9, INSET = 8, GAP = 8, SPACING = 20 };
enum { SIZE = TEXT_SMALL + 3 };

#define OFFERED_CAP_COLOUR ((Colour){ 224, 120, 16, 255 })

static float cap_width(const Canvas *canvas, const Hint *hint)
{
    return fmaxf(canvas_text_width(canvas, SIZE, hint->keys.text) + 2 * CAP_RIM, CAP_HEIGHT);
}

/* With the space that follows it. */
static float hint_width(const Canvas *canvas, const Hint *hint)
{
    return cap_width(canvas, hint) + GAP + canvas_text_width(canvas, SIZE, hint->does.text) +
           SPACING;
}

static void draw_hint(Canvas *canvas, const Hint *hint, vec2s left)
{
    const bool offered = hint->kind == HINT_OFFERED;
    const float opacity = hint->kind == HINT_WITHHELD ? 0.45F : 1;
    const Rect cap = { left.x, left.y - CAP_HEIGHT / 2.0F, cap_width(canvas, hint), CAP_HEIGHT };
    canvas_panel(canvas, cap, CORNER / 2.0F,
                 colour_faded(offered ? OFFERED_CAP_COLOUR : CAP_COLOUR, opacity));
    canvas_text(canvas, cap.x + cap.width / 2, left.y,
                (TextStyle){ SIZE, colour_faded(WHITE, opacity), ALIGN_CENTRE }, hint->keys.text);
    canvas_text(canvas, cap.x + cap.width + GAP, left.y,
                (TextStyle){ SIZE, colour_faded(offered ? GOLD : WHITE, opacity), ALIGN_LEFT },
                hint->does.text);
}

float hint_bar_draw(Canvas *canvas, const Hud *hud, float foot)
{
    const Hints hints = hints_of(hud->scene, hud->legend);
    /* From the last one back, as keys with long names take a second row above the first. */
    for (uint32_t end = hints.count; end > 0;) {
        uint32_t first = end - 1;
        float width = hint_width(canvas, &hints.items[first]);
        while (first > 0 &&
               width + hint_width(canvas, &hints.items[first - 1]) < hud_notes_width(canvas, hud)) {
            width += hint_width(canvas, &hints.items[--first]);
        }
        vec2s left = xy((canvas->width - width) / 2 + INSET, foot - HEIGHT / 2.0F);
        canvas_panel(canvas, (Rect){ left.x - INSET, foot - HEIGHT, width, HEIGHT }, CORNER,
                     BOARD_COLOUR);
        for (uint32_t i = first; i < end; i++) {
            draw_hint(canvas, &hints.items[i], left);
            left.x += hint_width(canvas, &hints.items[i]);
        }
        foot -= HEIGHT + GAP;
        end = first;
    }
    return foot;
}
