/* Our edits on their way out, a piece at a time.
 *
 * A server holds only 64 KiB behind a packet that was lost, and the transport's backlog does not
 * tell how much that is, as later packets are acknowledged meanwhile. So pieces go in bursts, and
 * each burst waits until all of the last has arrived. */
#pragma once
#include "client/session/replica.h"

enum { UPLOAD_BURST_BYTES = 32 << 10 };

/* All zero is idle. */
typedef struct OutgoingEdits {
    bool open;
    EditPiece whole;
    Buffer text; /* A copy, as the edit may be settled before its last piece has left. */
    size_t offset;
    size_t burst; /* Bytes since the backlog was last empty. */
} OutgoingEdits;

void outgoing_edits_free(OutgoingEdits *upload);
/* False if nothing may go now. `backlog` is PeerInfo's. The text lasts until the next call. */
bool outgoing_edits_next(OutgoingEdits *upload, Replica *replica, size_t backlog, EditPiece *piece);
