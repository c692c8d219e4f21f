/* Who is here, under what name and with what looks. Everyone in a crowd is sent all of it, so it
 * travels in pages that are compressed once and then serve them all. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/protocol/appearance.h"
#include "shared/protocol/snapshot_crowd.h"

enum { MAX_ROSTER_ENTRIES = 64 };

typedef struct RosterEntry {
    PlayerId id;
    char name[NAME_BYTES]; /* Empty if they have gone. */
    Appearance appearance;
    bool spectating;
} RosterEntry;

/* One page. */
typedef struct Roster {
    uint32_t count;
    RosterEntry entries[MAX_ROSTER_ENTRIES];
} Roster;

/* Empties `out`, and writes to it. The roster is not changed. */
void roster_pack(Roster *roster, Buffer *out);
/* A malformed one is empty. */
Roster roster_unpack(Bytes packed);
