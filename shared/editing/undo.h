/* Undo, redo and revert, and the limits that keep the history from growing without end. */
#pragma once
#include "shared/editing/history.h"

bool undo_last(Change *change, AuthorId id, Error *error);
bool undo_redo(Change *change, AuthorId id, Error *error);
bool undo_revert(Change *change, AuthorId id, Error *error);

/* Finds or admits the author of a new edit, who then has nothing left to redo. */
AuthorId undo_begin_step(Change *change, const AuthorKey *key);
/* Records the coats and versions that the change has added as that author's newest step, and
 * retires the steps that there is no more room for. The newest always has room. `first_painted` is
 * where its tiles begin among the change's. */
void undo_end_step(Change *change, AuthorId id, uint32_t first_painted);
