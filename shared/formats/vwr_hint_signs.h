/* Galaxy Eggbert's hint zones, as signs. A file has only each hint's number, so the words come from
 * what stands in the zone. */
#pragma once
#include "shared/formats/foreign_context.h"

typedef struct VwrHint {
    uint8_t number;
    Cell corner; /* The lowest. */
    Cell size;
} VwrHint;

typedef struct VwrHints {
    VwrHint items[MAX_SIGNS]; /* In the order of their numbers. */
    uint32_t count;
    uint32_t surplus;
} VwrHints;

void vwr_hints_add(VwrHints *hints, VwrHint hint);
/* Once the blocks and objects are all there. */
bool vwr_hints_put_up(Foreign *foreign, const VwrHints *hints);
