/* Reads the records that a `.vwr` chunk attaches to its cells: objects, starts and the like. */
#pragma once
#include "shared/formats/foreign.h"
#include "shared/formats/original_objects.h"

/* What has not been taken as it stood, over all chunks. All zero to begin with. */
typedef struct VwrTally {
    uint32_t left_out[ORIGINAL_TYPE_COUNT];
    uint32_t backgrounds, hints, pictures, unknown;
    uint32_t raised_switches, stuck_switches;
} VwrTally;

/* `corner` is the chunk's first cell, in gameplay coordinates. Every block must be in place. */
bool vwr_metadata_read(Foreign *foreign, Bytes section, Cell corner, VwrTally *tally);
void vwr_metadata_warn(const World *world, const VwrTally *tally, Warnings *warnings);
