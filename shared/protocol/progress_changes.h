/* Changes to a progress, as a string of bits:
 *
 *   1 if every slot first returns to 0
 *   for each change, by slot:  how its step from the last slot differs from the step before,
 *                              and how its value differs from the last of the same lane
 *   then:                      a step of 0
 *
 * Slots are of one lane if they are a whole number of movers apart. So the crates of a group,
 * whose offsets are alike, take two bits each. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/sim/progress.h"

enum {
    /* A longer step takes more bits than this allows for, but fewer than the slots it passes. */
    MOST_CHANGE_BITS = 38,
    MAX_CHANGES_BYTES = (MAX_SLOTS + 2) * MOST_CHANGE_BITS / 8,
};

/* Replaces what `out` holds. False, and soon, if they take more than `room` bytes. */
bool changes_write(ChangeSearch search, size_t room, Buffer *out);
/* False, with nothing changed, if they are malformed or do not fit the progress. */
bool changes_apply(Bytes changes, Progress *progress);
