/* Who has a say in a vote, and how much. Connections and keys cost nothing, so a key counts once,
 * and all the keys at one address share one vote, which goes as most of them do. */
#pragma once
#include "server/game/state.h"

typedef struct Tally {
    uint16_t ballots[BALLOT_COUNT];
    uint16_t total;
} Tally;

/* Enrols those who are here now, and points each member at its voter. */
void electorate_enrol(Server *server);
/* Of those enrolled who are still here, awake and not muted. If they are all at one address, each
 * key has a vote of its own. */
Tally electorate_count(Server *server);
