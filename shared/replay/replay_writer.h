/* Compresses blocks and writes them to disk on a thread of its own, so that no tick waits. */
#pragma once
#include "shared/replay/recorder.h"
#include "shared/replay/recording_series.h"

typedef struct ReplayWriter ReplayWriter;

/* A recording that is already there is kept, as PATH.N. If the disk fills or falls far behind, the
 * log says so, and the next round tries a new file. Returns NULL if the path cannot be used. */
ReplayWriter *replay_writer_open(const char *path, RecordBudget budget, Log log, Error *error);
/* Waits until all is written. Accepts NULL. */
void replay_writer_close(ReplayWriter *file);
/* The caller destroys it, before closing the file. */
Recorder *replay_writer_recorder(ReplayWriter *file);
