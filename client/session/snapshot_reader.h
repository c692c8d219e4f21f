/* Snapshots coming in: undoing their deltas, and handing out what they say. */
#pragma once
#include "client/session/state.h"

void snapshot_reader_take(Session *session, const Snapshot *snapshot);
/* Frees what it holds, and leaves it as for a new connection. */
void snapshot_reader_clear(SnapshotReader *snapshots);
