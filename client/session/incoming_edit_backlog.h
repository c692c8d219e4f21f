/* Confirmed edits that have arrived, and wait their turn: during a download, or because there are
 * more than one frame should apply. */
#pragma once
#include "shared/protocol/build_messages.h"

enum { MAX_BACKLOG_EDIT_BYTES = 16 << 20 }; /* Past this, a new download is the quicker way. */

/* All zero is empty. */
typedef struct EditBacklog {
    Buffer bytes; /* Each EditPiece, and then its text. */
    size_t taken;
} EditBacklog;

void edit_backlog_free(EditBacklog *backlog);
/* Copies it. False if there is no room. */
bool edit_backlog_add(EditBacklog *backlog, const EditPiece *whole);
/* The oldest. Its text lasts until the next call of either kind. */
bool edit_backlog_take(EditBacklog *backlog, EditPiece *whole);
