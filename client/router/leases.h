/* Which of a router's ports to ask for, and which to give back. Others' mappings are never touched,
 * and ours run out by themselves if the game crashes. Every call waits for the router. */
#pragma once
#include "client/router/reachability.h"

enum { LEASE_SECONDS = 600, OUTER_PORTS_TRIED = 8 };

/* Set `ops`, `seconds` and `reach.inner`, and leave the rest zero. */
typedef struct Leases {
    const RouterOps *ops;
    uint32_t seconds;
    Reachability reach;

    Router *router;
    /* The outer port that we last mapped, or 0. Kept while the router is silent. */
    uint16_t made[CARRIER_COUNT];
} Leases;

/* Makes sure of a router. Changes nothing on it. False, with the cause in `reach`, if there is none
 * whose ports would be of use. */
bool leases_survey(Leases *leases);
/* After a survey that went well: takes the ports, or keeps them for `seconds` more. */
void leases_renew(Leases *leases);
/* Gives back the ports, and forgets the router. */
void leases_end(Leases *leases);
