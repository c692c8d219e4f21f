/* Decides when a team sets out from a hub: soon once everyone who counts stands in one portal, and
 * later if most do, so that nobody can hold the rest back. */
#pragma once
#include "shared/protocol/campaign_status.h"
#include "shared/sim/round.h"

enum {
    LONE_WAIT_TICKS = 3 * TICKS_PER_SECOND / 2,
    TEAM_WAIT_TICKS = 3 * TICKS_PER_SECOND,
    MAJORITY_WAIT_TICKS = 15 * TICKS_PER_SECOND,
};

/* All zero at the start of a visit. */
typedef struct Readiness {
    Gathering gathering;
    int32_t ticks_left; /* 0 unless it is counting down. */
} Readiness;

/* Looks at the hub's round, `ticks` after the last look. `portals` are those of its world. Returns
 * whether the team now enters gathering.portal. */
bool readiness_update(Readiness *readiness, const Round *round, const PortalStatus *portals,
                      int32_t ticks);
