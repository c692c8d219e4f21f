/* What happens to a seat between two ticks. The server, the proof of a best time and a playback all
 * make these changes here, so they cannot come to differ. */
#pragma once
#include "shared/replay/entry.h"

typedef struct SeatChange {
    EntryType type; /* From ENTRY_ENTER to ENTRY_WAKE. */
    uint16_t seat;
    const char *name; /* Borrowed. For ENTRY_ENTER. */
} SeatChange;

/* Whether it can happen now: only a seat that is kept can be returned to, for one. */
bool seat_change_is_in_turn(const Round *round, SeatChange change);
void seat_change_make(Round *round, SeatChange change);
