/* A document's world at rest, for want of a round. */
#pragma once
#include "shared/editing/document.h"
#include "shared/sim/step.h"

/* All zero is none. */
typedef struct WorldAtRest {
    Stage stage;
    Progress progress;
    Player player; /* At the spawn. */
    uint32_t items_revision;
} WorldAtRest;

/* Brings it up to date with the document, whose world it borrows. */
void world_at_rest_update(WorldAtRest *at_rest, const Document *document, ProfileId movement);
/* Also before an update from another document. */
void world_at_rest_free(WorldAtRest *at_rest);
