/* Plates and gates notice the bodies that are on or in them. */
#pragma once
#include "shared/sim/team.h"

/* Brings every pad up to date, and each plate's signal with it. The work grows with the players
 * and crates, and not with the pads. */
void pads_step(const Team *team);

/* Whether a player or a crate was in the gate, as of the last step. */
bool gate_is_held(const Moment *moment, const SignalGate *gate);
/* Whether a body is on a plate that is still up, and so is about to press it. */
bool plate_gives_way(const Moment *moment, const Object *plate, Box body);
