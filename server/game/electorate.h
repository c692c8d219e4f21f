/* Who has a say in a vote, and how much. Connections and keys cost nothing, so a key counts once,
 * and all the keys at one address share one vote, which goes as most of them do. */
#pragma once
#include "server/game/config.h"
#include "server/game/members.h"

typedef enum { BALLOT_NONE, BALLOT_YES, BALLOT_NO, BALLOT_COUNT } Ballot;

typedef struct Tally {
    uint16_t ballots[BALLOT_COUNT];
    uint16_t total;
} Tally;

/* A key that was here when the vote was called, however many connections it has. */
typedef struct Voter {
    uint32_t host;
    Nanos joined;
    Ballot ballot;
    bool accused; /* The vote is on removing them, so their ballot is no. */
    bool counts;
} Voter;

/* Set the first group of fields, which are borrowed, and give it room for every seat. */
typedef struct Electorate {
    const ServerConfig *config;
    const AdminHooks *hooks;
    const Members *members;
    const Round *round;

    Voter *voters; /* In order of address. */
    uint32_t count;
} Electorate;

/* Enrols those who are here now, and points each member at its voter. */
void electorate_enrol(Electorate *electorate);
/* Of those enrolled who are still here, awake and not muted. If they are all at one address, each
 * key has a vote of its own. */
Tally electorate_count(Electorate *electorate);
