/* Who has joined a game that we host. */
#pragma once
#include "shared/sim/player_limits.h"
#include "shared/transport/identity.h"

enum { MAX_GUESTS = 66 };

/* A number may change hands while a question is open, so the key goes with it. */
typedef struct Guest {
    uint16_t id;
    PublicKey key;
    char name[NAME_BYTES];
    bool may_build;
    bool has_left;
} Guest;

typedef struct Guests {
    Guest items[MAX_GUESTS];
    int32_t count;
} Guests;
