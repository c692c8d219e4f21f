/* Snapshots coming in: undoing their deltas, and handing out what they say. */
#pragma once
#include "client/session/state.h"

void intake_snapshot(Session *session, const Snapshot *snapshot);
