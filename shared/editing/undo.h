/* Undo, redo and revert, and the limits that keep the history from growing without end. */
#pragma once
#include "shared/editing/history.h"

bool undo_last(Transaction *transaction, AuthorId id, Error *error);
bool undo_redo(Transaction *transaction, AuthorId id, Error *error);
bool undo_revert(Transaction *transaction, AuthorId id, Error *error);

/* Finds or admits the author of a new edit, who then has nothing left to redo. */
AuthorId undo_begin_step(Transaction *transaction, const AuthorKey *key);
/* Records the coats and versions that the transaction has added as that author's newest step, and
 * retires the steps that there is no more room for. The newest always has room. `first_painted` is
 * where its tiles begin among the transaction's. */
void undo_end_step(Transaction *transaction, AuthorId id, uint32_t first_painted);
