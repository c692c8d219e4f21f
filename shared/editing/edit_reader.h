/* Carries out the text of an edit, as the history's newest step. */
#pragma once
#include "shared/editing/sketch.h"

/* The sketch has been begun. On failure the transaction must be rolled back. */
bool edit_read(Transaction *transaction, Sketch *sketch, AuthorId author, Bytes text,
               EditOutcome *outcome, Error *error);
