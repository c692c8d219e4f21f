/* Boarding, leaving and losing a vehicle. Boarding takes a copy, so the world's own stays for the
 * next player, and all of it is the player's state, where prediction is exact in any crowd. */
#pragma once
#include "shared/sim/tick_context.h"

bool vehicle_can_board(const Tick *tick, Form form);
void vehicle_board(Tick *tick, Form form);
bool vehicle_can_leave(const Tick *tick);
/* Parks it, in place of any that the player has parked before. */
void vehicle_leave(Tick *tick);
/* After a move: water, a spring, or a ceiling over a helicopter leaves the rider on foot. */
void vehicle_check_wreck(Tick *tick);
