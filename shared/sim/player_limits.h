/* How many may play, and how long what they type may be: the same on the wire and in replays. */
#pragma once

enum {
    MAX_PLAYERS = 2048,
    NAME_BYTES = 40,  /* With the NUL. */
    CHAT_BYTES = 256, /* The same. */
};
