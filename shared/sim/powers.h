/* Lollipop, potion, inverter and balloon. As in the original they share one timer, Player.charge,
 * which each drains at its own rate: two at once run out together, sooner. */
#pragma once
#include "shared/sim/tick_context.h"

enum { LOW_CHARGE = FULL_CHARGE / 5 }; /* The player is warned. */

void powers_take(Tick *tick, Power power);
void powers_invert(Tick *tick);
/* A wasp's sting, which ends any vehicle or power. It does nothing where a balloon has no room. */
void powers_inflate(Tick *tick);
void powers_deflate(Tick *tick);
/* Ends the lollipop or the potion. */
void powers_end(Player *player);
/* At the start of a tick with any charge: drains it, and swaps left and right. */
void powers_run_down(Tick *tick);
/* Until the charge is gone. */
int32_t powers_ticks_left(const Player *player);
