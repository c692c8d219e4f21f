/* Carries out the text of an edit, as the history's newest step. */
#pragma once
#include "shared/editing/scratch_layer.h"

/* The scratch layer has been begun. On failure the transaction must be rolled back. */
bool edit_read(Transaction *transaction, ScratchLayer *layer, AuthorId author, Bytes text,
               EditOutcome *outcome, Error *error);
