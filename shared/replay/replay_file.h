/* Compresses blocks and writes them to disk on a thread of its own, so that no tick waits. */
#pragma once
#include "shared/base/log.h"
#include "shared/replay/recorder.h"

typedef struct ReplayFile ReplayFile;

/* A recording that is already there is kept, as PATH.1 or the next free number. If the disk fills
 * or falls far behind, the recording stops and the log says so. Returns NULL if it cannot begin. */
ReplayFile *replay_file_open(const char *path, Log log, Error *error);
/* Waits until all is written. Returns whether it was. Accepts NULL. */
bool replay_file_close(ReplayFile *file);
BlockSink replay_file_sink(ReplayFile *file);
