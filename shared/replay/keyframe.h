/* A round's whole state, from which a playback can go on without simulating all that came before.
 * docs/replays.md has the format. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/sim/round.h"

/* Replaces what `out` held. */
void keyframe_write(const Round *round, uint64_t chain, Buffer *out);
/* Into a round with the same stage and seats, at an earlier time. If the bytes are no state that it
 * could have, the result is false, and the round is left part way. */
bool keyframe_read(Bytes keyframe, Round *round, uint64_t *chain);
