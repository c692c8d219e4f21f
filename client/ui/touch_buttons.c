#include "client/ui/hud_parts.h"

enum { KNOB = 32, RIM = 3 };

void touch_stick_draw(Canvas *canvas, const Finger *finger)
{
    const Disc base =
        finger ? finger->stick
               : (Disc){ TOUCH_THUMB_ROOM / 2.0F, canvas->height - 110, TOUCH_STICK_REACH };
    canvas_disc(canvas, xy(base.x, base.y), base.radius + KNOB / 2.0F,
                colour_faded(PANEL_COLOUR, finger ? 0.7F : 0.4F));
    canvas_disc(canvas, xy(finger ? finger->x : base.x, finger ? finger->y : base.y), KNOB,
                colour_faded(WHITE, finger ? 0.75F : 0.35F));
}

static void draw_button(Canvas *canvas, Disc disc, const char *label, bool lit)
{
    canvas_disc(canvas, xy(disc.x, disc.y), disc.radius, colour_faded(WHITE, 0.3F));
    canvas_disc(canvas, xy(disc.x, disc.y), disc.radius - RIM, lit ? CHOSEN_COLOUR : PANEL_COLOUR);
    canvas_text(canvas, disc.x, disc.y, (TextStyle){ 0.55F * disc.radius, WHITE, ALIGN_CENTRE },
                label);
}

void touch_buttons_draw(Canvas *canvas, const Hud *hud)
{
    touch_stick_draw(canvas, fingers_on_stick(hud->fingers));
    for (TouchButton button = 0; button < TOUCH_BUTTON_COUNT; button++) {
        const Disc disc = touch_button_place(hud_touch_area(canvas, hud), button);
        const bool lit =
            fingers_are_on(hud->fingers, button) || (button == TOUCH_SCORES && hud->shows_scores);
        if (disc.radius > 0) {
            draw_button(canvas, disc, TOUCH_BUTTONS[button].label, lit);
        }
    }
}
