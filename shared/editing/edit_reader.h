/* Carries out the text of an edit, as the history's newest step. */
#pragma once
#include "shared/editing/pending_blocks.h"

/* The pending blocks have been begun. On failure the transaction must be rolled back. */
bool edit_read(Transaction *transaction, PendingBlocks *pending, AuthorId author, Bytes text,
               EditOutcome *outcome, Error *error);
