/* One key's place in the history: the edits that it can undo and redo. */
#pragma once
#include "shared/editing/edit.h"
#include "shared/editing/tile_history.h"

/* Where to find one edit's coats and versions. */
typedef struct Step {
    Blob *tiles; /* Their indices, of two bytes each. */
    StepNumber number;
    uint32_t cost; /* Of those coats and versions, in bytes. */
    bool has_items;
} Step;

typedef struct AuthorRecord {
    AuthorKey key;
    EditReceipt receipt;
    uint32_t items_made;
    StepNumber last_step;
    uint32_t done; /* The steps before this can be undone, and the rest redone. */
    uint32_t step_count;
    uint64_t hash; /* These two are worked out by author_seal. */
    uint64_t cost; /* Of the steps. */
    Step steps[];  /* The oldest is first. */
} AuthorRecord;

/* With room for that many steps. */
AuthorRecord *author_new(const AuthorKey *key, uint32_t room);
/* With room for one more. */
AuthorRecord *author_copy(const AuthorRecord *author);
void author_destroy(AuthorRecord *author); /* Accepts NULL. */

void author_remove_step(AuthorRecord *author, uint32_t index);
/* NULL if it has none of that number. */
Step *author_find_step(AuthorRecord *author, StepNumber number);
void author_note_serial(AuthorRecord *author, uint32_t serial);
void author_seal(AuthorRecord *author);

static inline uint32_t step_tile_count(const Step *step)
{
    return step->tiles ? step->tiles->size / 2 : 0;
}

static inline uint32_t step_tile(const Step *step, uint32_t index)
{
    return load_u16(step->tiles->data + (size_t)2 * index);
}
