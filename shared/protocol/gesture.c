#include "shared/protocol/gesture.h"

const char *const EMOTE_WORDS[EMOTE_COUNT] = {
    [EMOTE_NONE] = "",         [EMOTE_WAVE] = "Hello!", [EMOTE_COME] = "Come here!",
    [EMOTE_WAIT] = "Wait!",    [EMOTE_HELP] = "Help!",  [EMOTE_THANKS] = "Thanks!",
    [EMOTE_CHEER] = "Hooray!",
};
