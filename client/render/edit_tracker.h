/* Finds the chunks whose meshes an edit has outdated. It keeps a copy of the blocks, so it can tell
 * which cells of a revised chunk differ, and so which neighbours and shadows are concerned. */
#pragma once
#include "client/render/sunlight.h"
#include "shared/editing/document.h"

typedef struct EditTracker EditTracker;

/* What has changed since the last look. Valid until the next. */
typedef struct Outdated {
    const Cell *chunks; /* The first cell of each. Those of the lawn lie below the world. */
    uint32_t chunk_count;
    CellRange cells; /* Holds all that differ. It is empty if none do. */
} Outdated;

/* Borrows the art. */
EditTracker *edit_tracker_create(const World *world, const Art *art);
void edit_tracker_destroy(EditTracker *tracker); /* Accepts NULL. */

/* Catches up with a world of the same size, and brings the sunlight along. Only chunks with a new
 * revision in the world's `document` are compared, or if that is NULL, all, now and the next time.
 */
Outdated edit_tracker_follow(EditTracker *tracker, const World *world, const Document *document,
                             Sunlight *sunlight);
