/* What BUTTON_ASSIST forgives: a jump that is a little late or early, and a key that is still held
 * after a respawn. It also makes a tap a hop. Without the button, none of this does anything. */
#pragma once
#include "shared/sim/tick_context.h"

/* Before the move: cuts short a jump that was let go, and takes stale directions from the input. */
void assist_begin(Tick *tick);
/* Whether a jump starts now that would not without help. */
bool assist_starts_jump(const Tick *tick);
/* After the move, and all that may have thrown the player up. */
void assist_end(Tick *tick, bool was_on_ground);
/* After a respawn. `held` is the input as it was given. */
void assist_note_respawn(Tick *tick, Input held);
