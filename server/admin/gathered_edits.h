/* The lines of a `repeat` or a `shape` that callers have typed so far. */
#pragma once
#include "server/game/hooks.h"
#include "server/store/rulings.h"

enum { MAX_GATHERED_EDITS = 16, GATHERING_SECONDS = 10 * 60 };

typedef struct GatheredEdit {
    Caller caller;
    Buffer text; /* Empty if it is not in use. */
    Date typed;
} GatheredEdit;

/* All zero is none. */
typedef struct GatheredEdits {
    GatheredEdit items[MAX_GATHERED_EDITS];
} GatheredEdits;

/* NULL if the caller has none. */
GatheredEdit *gathered_find(GatheredEdits *edits, const Caller *caller);
/* An empty one, which may have been the stalest of another's. */
GatheredEdit *gathered_begin(GatheredEdits *edits, const Caller *caller);
void gathered_free(GatheredEdits *edits);
