#include "server/monitor/agones_state.h"

#include <string.h>

#include "shared/base/memory.h"

static const struct {
    const char *name;
    FleetState state;
} STATES[] = {
    { "Creating", FLEET_STARTING },   { "Starting", FLEET_STARTING },
    { "Scheduled", FLEET_STARTING },  { "RequestReady", FLEET_READY },
    { "Ready", FLEET_READY },         { "Reserved", FLEET_RESERVED },
    { "Allocated", FLEET_ALLOCATED }, { "Shutdown", FLEET_ENDING },
    { "Unhealthy", FLEET_ENDING },    { "Error", FLEET_ENDING },
};

void fleet_observe(Fleet *fleet, const char *name, Nanos now)
{
    for (size_t i = 0; i < COUNT_OF(STATES); i++) {
        if (strcmp(name, STATES[i].name) == 0 && fleet->state != STATES[i].state) {
            fleet->state = STATES[i].state;
            fleet->was_played = false;
            fleet->wait_began = now;
        }
    }
}

/* Asking for Ready twice could undo an allocation made in between, so it is repeated only after the
 * whole wait: a sidecar that restarts forgets what it had agreed to. */
bool fleet_wants(Fleet *fleet, bool occupied, Nanos now, FleetState *wanted)
{
    fleet->was_played |= occupied;
    const bool waited = now - fleet->wait_began >= FLEET_WAIT_SECONDS * SECOND;
    switch (fleet->state) {
    case FLEET_STARTING:
        *wanted = FLEET_READY;
        return !fleet->was_ready || waited;
    case FLEET_READY:
    case FLEET_RESERVED:
        *wanted = FLEET_ALLOCATED;
        return occupied;
    case FLEET_ALLOCATED:
        *wanted = FLEET_READY;
        return !occupied && (fleet->was_played || waited);
    case FLEET_ENDING:
        break;
    }
    return false;
}

void fleet_granted(Fleet *fleet, FleetState state, Nanos now)
{
    *fleet = (Fleet){
        .state = state, .was_ready = true, .was_played = state == FLEET_ALLOCATED, .wait_began = now
    };
}
