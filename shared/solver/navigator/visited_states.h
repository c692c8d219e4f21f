/* Tells new states from those that are much like one seen before. */
#pragma once
#include "shared/sim/movement_profile.h"
#include "shared/sim/player.h"

/* How finely a search looks. */
typedef struct Resolution {
    int32_t ticks;    /* Of a move. States a move's walk apart are different. */
    int32_t headings; /* To choose from, besides straight for the aim. */
} Resolution;

/* A set of keys. All zero is empty. */
typedef struct VisitedStates {
    uint64_t *table; /* Owned. 0 is a free place. */
    uint32_t size;
    uint32_t count;
} VisitedStates;

/* `context` is a hash of whatever else must be equal. The clock counts only modulo `rhythm`, and
 * not at all if that is 0. */
uint64_t visited_states_key(const Profile *profile, Resolution resolution, const Player *player,
                            int32_t rhythm, uint64_t context);
/* False if it was there already. */
bool visited_states_add(VisitedStates *visited, uint64_t key);
void visited_states_free(VisitedStates *visited);
