#include "client/input/emote_wheel.h"

#include <math.h>

enum { SPOKES = EMOTE_COUNT - EMOTE_WAVE, SPOKE_LENGTH = 116, RADIUS = 52 }; /* Points. */

static const float SPOKE_ANGLE = 6.2831853F / SPOKES;
static const float FLICK_TILT = 0.8F;

Disc emote_wheel_place(TouchArea area, Emote emote)
{
    const float angle = SPOKE_ANGLE * (float)(emote - EMOTE_WAVE);
    return (Disc){ area.width / 2 + SPOKE_LENGTH * sinf(angle),
                   area.height / 2 - SPOKE_LENGTH * cosf(angle), RADIUS };
}

static void choose(EmoteWheel *wheel, int32_t spoke)
{
    wheel->chosen = (Emote)(EMOTE_WAVE + spoke);
    wheel->open = false;
}

void emote_wheel_type(EmoteWheel *wheel, SDL_Scancode key)
{
    const int32_t spoke = (int32_t)key - SDL_SCANCODE_1;
    if (spoke >= 0 && spoke < SPOKES) {
        choose(wheel, spoke);
    }
}

bool emote_wheel_tap(EmoteWheel *wheel, TouchArea area, float x, float y)
{
    for (int32_t spoke = 0; spoke < SPOKES && wheel->open; spoke++) {
        const Disc disc = emote_wheel_place(area, (Emote)(EMOTE_WAVE + spoke));
        if (hypotf(x - disc.x, y - disc.y) < disc.radius) {
            choose(wheel, spoke);
            return true;
        }
    }
    return false;
}

bool emote_wheel_flick(EmoteWheel *wheel, Stick stick)
{
    const float tilt = hypotf(stick.x, stick.y);
    wheel->flicked &= tilt > 0;
    if (wheel->open && tilt > FLICK_TILT) {
        choose(wheel, wrap_i32((int32_t)lroundf(atan2f(stick.x, -stick.y) / SPOKE_ANGLE), SPOKES));
        wheel->flicked = true;
    }
    return wheel->open || wheel->flicked;
}
