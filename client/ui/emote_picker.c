#include "client/ui/hud_parts.h"

void emote_picker_draw(Canvas *canvas, const Hud *hud)
{
    const bool by_keys = !hud->legend.touch && hud->legend.pad == PAD_UNUSED;
    for (Emote emote = EMOTE_WAVE; emote < EMOTE_COUNT; emote++) {
        const Disc disc = emote_wheel_place(hud_touch_area(canvas, hud), emote);
        const Phrase words = by_keys ? phrase("%d  %s", emote, EMOTE_WORDS[emote])
                                     : phrase("%s", EMOTE_WORDS[emote]);
        canvas_disc(canvas, xy(disc.x, disc.y), disc.radius, BOARD_COLOUR);
        canvas_icon(canvas, canvas->art->emotes[emote], xy(disc.x, disc.y - 14), 60, 0, WHITE);
        canvas_text(
            canvas, disc.x, disc.y + 24,
            (TextStyle){ theme_fitted_size(canvas, TEXT_SMALL, 1.6F * disc.radius, words.text),
                         WHITE, ALIGN_CENTRE },
            words.text);
    }
    if (hud->legend.pad != PAD_UNUSED) {
        canvas_text(canvas, canvas->width / 2, canvas->height / 2,
                    (TextStyle){ TEXT_SMALL, WHITE, ALIGN_CENTRE }, "Right stick");
    }
}
