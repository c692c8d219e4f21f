/* Lifts and conveyors: solid from above only, and carrying whoever stands on them. */
#pragma once
#include "shared/sim/tick_context.h"

/* Carries a rider, whose Player.lift is not 0, by what the deck moved on this tick. */
void decks_carry(Tick *tick);
/* After the feet have moved from height `from`: if they crossed a deck, or it them, puts them on
 * it and returns true. */
bool decks_catch(Tick *tick, int32_t from);
/* Whether the feet are over a deck, by less than `reach`. */
bool decks_below(const Tick *tick, int32_t reach);
/* The deck that the feet are exactly on, as Player.lift. */
uint16_t decks_underfoot(const Tick *tick);
