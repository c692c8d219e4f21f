/* The lines of a `repeat` or a `shape` that callers have typed so far. */
#pragma once
#include "server/game/admin_hooks.h"
#include "server/store/rulings.h"

enum { MAX_MULTILINE_EDITS = 16, MULTILINE_SECONDS = 10 * 60 };

typedef struct MultilineEdit {
    Caller caller;
    Buffer text; /* Empty if it is not in use. */
    Date typed;
} MultilineEdit;

/* All zero is none. */
typedef struct MultilineEdits {
    MultilineEdit items[MAX_MULTILINE_EDITS];
} MultilineEdits;

/* NULL if the caller has none. */
MultilineEdit *multiline_edits_find(MultilineEdits *edits, const Caller *caller);
/* An empty one, which may have been the stalest of another's. */
MultilineEdit *multiline_edits_begin(MultilineEdits *edits, const Caller *caller);
void multiline_edits_free(MultilineEdits *edits);
