/* What a sign can usefully say about a block or an object beside it. */
#pragma once
#include "shared/sim/block.h"
#include "shared/sim/object.h"

/* NULL for a kind that needs no explaining. */
const char *object_hint(const Object *object);
extern const char *const BLOCK_HINTS[BLOCK_KIND_COUNT];

/* For a place with none of those: where players start, and elsewhere. */
extern const char START_HINT[];
extern const char PLAIN_HINT[];
