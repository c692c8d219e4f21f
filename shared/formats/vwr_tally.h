/* Counts for the warnings about a `.vwr` file. */
#pragma once
#include "shared/formats/original_objects.h"
#include "shared/formats/vwr_hint_signs.h"

/* What has not been taken as it stood, over all chunks. All zero to begin with. */
typedef struct VwrTally {
    uint32_t left_out[ORIGINAL_TYPE_COUNT];
    uint32_t backgrounds, pictures, unknown;
    uint32_t raised_switches, stuck_switches;
    VwrHints hints;
} VwrTally;
