/* How fast the client is, for --frame-stats. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/base/error.h"
#include "shared/base/nanos.h"

/* All zero but for `launched` is ready for use. */
typedef struct FrameStats {
    Nanos launched;
    Nanos first_frame; /* When that was presented, whatever it showed. */
    Nanos first, last; /* When the first and the latest frames of play were. */
    Buffer work;       /* Of Nanos: our own processor time in each frame of play. */
    uint64_t others;   /* Summed over them. */
} FrameStats;

void frame_stats_add(FrameStats *stats, Nanos presented, Nanos work, uint32_t others);
/* As one JSON object. */
bool frame_stats_write(FrameStats *stats, const char *path, Error *error);
