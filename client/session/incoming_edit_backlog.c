#include "client/session/incoming_edit_backlog.h"

#include <string.h>

void edit_backlog_free(EditBacklog *backlog)
{
    buffer_free(&backlog->bytes);
    backlog->taken = 0;
}

bool edit_backlog_add(EditBacklog *backlog, const EditPiece *whole)
{
    Buffer *bytes = &backlog->bytes;
    if (backlog->taken > bytes->size / 2) {
        bytes->size -= backlog->taken;
        memmove(bytes->data, bytes->data + backlog->taken, bytes->size);
        backlog->taken = 0;
    }
    if (bytes->size - backlog->taken > MAX_BACKLOG_EDIT_BYTES) {
        return false;
    }
    buffer_append(bytes, whole, sizeof *whole);
    buffer_append(bytes, whole->edit.text.data, whole->edit.text.size);
    return true;
}

bool edit_backlog_take(EditBacklog *backlog, EditPiece *whole)
{
    if (backlog->taken == backlog->bytes.size) {
        edit_backlog_free(backlog);
        return false;
    }
    const uint8_t *next = backlog->bytes.data + backlog->taken;
    memcpy(whole, next, sizeof *whole);
    whole->edit.text.data = next + sizeof *whole;
    backlog->taken += sizeof *whole + whole->edit.text.size;
    return true;
}
