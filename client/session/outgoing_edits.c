#include "client/session/outgoing_edits.h"

void outgoing_edits_free(OutgoingEdits *upload)
{
    buffer_free(&upload->text);
    *upload = (OutgoingEdits){ .open = false };
}

static void open_next(OutgoingEdits *upload, Replica *replica)
{
    const Edit *edit = replica_next_to_send(replica);
    if (edit) {
        upload->text.size = upload->offset = 0;
        buffer_append(&upload->text, edit->text.data, edit->text.size);
        upload->whole.edit = *edit;
        upload->whole.edit.text = buffer_bytes(&upload->text);
        upload->open = true;
    }
}

bool outgoing_edits_next(OutgoingEdits *upload, Replica *replica, size_t backlog, EditPiece *piece)
{
    upload->burst = backlog > 0 ? upload->burst : 0;
    if (!upload->open) {
        open_next(upload, replica);
    }
    if (!upload->open || upload->burst >= UPLOAD_BURST_BYTES) {
        return false;
    }
    *piece = edit_piece_cut(&upload->whole, &upload->offset);
    upload->open = piece->more;
    upload->burst += piece->edit.text.size;
    return true;
}
