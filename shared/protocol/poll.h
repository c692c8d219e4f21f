/* What players are told of the vote that is under way. */
#pragma once
#include <stdint.h>

#include "shared/sim/player_limits.h"

typedef struct Poll {
    char question[CHAT_BYTES]; /* Empty when there is no vote. */
    uint16_t yes;
    uint16_t no;
    uint16_t needed;
} Poll;
