/* Plates and gates notice the bodies that are on or in them. */
#pragma once
#include "shared/sim/team.h"

/* Brings every sensor up to date, and each plate's signal with it. The work grows with the players
 * and crates, and not with the sensors. */
void sensors_step(const Team *team);

static inline Slot plate_sensor_slot(const Wiring *wiring, const Sender *plate)
{
    return (Slot)(wiring->first_sensor_slot + (plate - wiring->plates));
}

static inline Slot gate_sensor_slot(const Wiring *wiring, const SignalGate *gate)
{
    return (Slot)(wiring->first_sensor_slot + wiring->plate_count +
                  (uint32_t)(gate - wiring->gates));
}

/* What the value of such a slot says. */
bool sensor_holds_crate(int32_t value);
bool sensor_holds_player(int32_t value);

/* Whether a body is on a plate that is still up, and so is about to press it. */
bool plate_gives_way(const Moment *moment, const Object *plate, Box body);
