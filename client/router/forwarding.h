/* Keeps a router's ports open for as long as a game is hosted, on a thread of its own. */
#pragma once
#include "client/router/reachability.h"

typedef struct Forwarding Forwarding;

/* Each lease is for `seconds`, and is renewed after a quarter of that. A router that was of no use
 * is tried again as often. */
Forwarding *forwarding_start(const RouterOps *ops, Endpoints inner, uint32_t seconds);
/* Never waits for the router. */
Reachability forwarding_reach(Forwarding *forwarding);
/* Closes the ports. It waits a few seconds for that at most, and not at all if none was asked for.
 * Accepts NULL. */
void forwarding_end(Forwarding *forwarding);
