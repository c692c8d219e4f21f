/* The player's side of moving a crate: which one they push, pull or send home. The crates then move
 * once for everyone, in crate_motion.c. */
#pragma once
#include "shared/sim/tick_context.h"

enum { CRATE_REACH = LENGTH(15) };

/* Before the player's move, which a pull takes the place of. */
void crate_handling_pull(Tick *tick);
/* After it. */
void crate_handling_push(Tick *tick);
/* The crate that the player is in a position to pull, or to send home. NULL for none. */
const Mover *crate_to_pull(const Tick *tick);
const Mover *crate_to_recall(const Tick *tick);
/* The crate that the body faces within reach, or NULL. */
const Mover *crate_ahead(const Moment *moment, Box body, Way way, int32_t reach);
/* The first that the body touches which is not at its home, or else one whose home it touches, as
 * a crate may have dropped out of reach. NULL for none. */
const Mover *crate_misplaced_near(const Moment *moment, Box body);
