#include "shared/protocol/gesture.h"

const char *const EMOTE_WORDS[EMOTE_COUNT] = {
    [EMOTE_NONE] = "",         [EMOTE_WAVE] = "Hello!", [EMOTE_COME] = "Come here!",
    [EMOTE_WAIT] = "Wait!",    [EMOTE_HELP] = "Help!",  [EMOTE_THANKS] = "Thanks!",
    [EMOTE_CHEER] = "Hooray!",
};

bool gesture_can_point_at(const World *world, Vec3 place)
{
    enum { MARGIN = 16 }; /* Blocks: a world can be flown over, and fallen out of. */
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        if (place.at[axis] < (world->bounds.first.at[axis] - MARGIN) * BLOCK ||
            place.at[axis] > (world->bounds.last.at[axis] + MARGIN) * BLOCK) {
            return false;
        }
    }
    return true;
}
