/* Which state to ask Agones for, and when. It does no I/O.
 *
 * The server is Ready when it listens, Allocated from the first player, so that the fleet does not
 * scale it away, and Ready again once nobody is left who could come back. A matchmaker may allocate
 * it too, and then its players have FLEET_WAIT_SECONDS to arrive. */
#pragma once
#include <stdbool.h>

#include "shared/base/nanos.h"

enum { FLEET_WAIT_SECONDS = 60 };

typedef enum {
    FLEET_STARTING,
    FLEET_READY,
    FLEET_RESERVED, /* By another program in the pod. It lapses by itself. */
    FLEET_ALLOCATED,
    FLEET_ENDING,
} FleetState;

/* All zero is a server that has just started. */
typedef struct Fleet {
    FleetState state;
    bool was_ready;   /* Agones has once agreed to that. */
    bool was_played;  /* Since it was last asked to be Ready. */
    Nanos wait_began; /* For players to come, or for Agones to do as it agreed. */
} Fleet;

/* Takes the state that Agones reports. A name that it does not know changes nothing. */
void fleet_observe(Fleet *fleet, const char *name, Nanos now);
/* Returns whether to ask for another state, which is FLEET_READY or FLEET_ALLOCATED. */
bool fleet_wants(Fleet *fleet, bool occupied, Nanos now, FleetState *wanted);
/* Agones has agreed. It acts later, and may report the old state until then. */
void fleet_granted(Fleet *fleet, FleetState state, Nanos now);
