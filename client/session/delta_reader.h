/* Undoes a snapshot's deltas, and keeps what later ones may refer to. */
#pragma once
#include "shared/protocol/baselines.h"
#include "shared/protocol/far_table.h"
#include "shared/protocol/snapshot.h"

typedef struct Baseline {
    PlayerWords self;
    CrowdTable table;
} Baseline;

/* Each is allocated when its place is first needed: a bot has thousands of sessions. */
typedef struct BaselineStore {
    BaselineIndex index;
    Baseline *places[SNAPSHOT_HISTORY];
} BaselineStore;

/* All zero is empty. */
typedef struct DeltaReader {
    BaselineStore near;
    BaselineStore middle; /* Without `self`. */
} DeltaReader;

/* All that a snapshot says of the players. The tables are borrowed until the next is read. */
typedef struct Sightings {
    Player self;
    const CrowdTable *near;
    const CrowdTable *middle; /* NULL if it has none. */
    FarTable far;             /* Of no rows, likewise. */
} Sightings;

/* Leaves it empty. */
void delta_reader_free(DeltaReader *reader);
/* False if it is malformed, or a baseline is missing. Snapshots must come in order. */
bool delta_reader_read(DeltaReader *reader, const Snapshot *snapshot, Sightings *sightings);
