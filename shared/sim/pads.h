/* Plates and gates notice the bodies that are on or in them. */
#pragma once
#include "shared/sim/team.h"

/* Brings every pad up to date, and each plate's signal with it. The work grows with the players
 * and crates, and not with the pads. */
void pads_step(const Team *team);

/* Whether a player or a crate was in the gate, as of the last step. */
bool gate_is_held(const Moment *moment, const SignalGate *gate);
/* Whether the object is a plate, and the body is on it. */
bool plate_is_under(const Object *object, Box body);
