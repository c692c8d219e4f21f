/* Galaxy Eggbert's hint zones, as signs. A file has only each hint's number, so the words come from
 * what stands in the zone. */
#pragma once
#include "shared/formats/foreign_context.h"

typedef struct Hint {
    uint8_t number;
    Cell corner; /* The lowest. */
    Cell size;
} Hint;

typedef struct Hints {
    Hint items[MAX_SIGNS]; /* In the order of their numbers. */
    uint32_t count;
    uint32_t surplus;
} Hints;

void vwr_hints_add(Hints *hints, Hint hint);
/* Once the blocks and objects are all there. */
bool vwr_hints_put_up(Foreign *foreign, const Hints *hints);
