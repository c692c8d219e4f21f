/* Our copy of the server's document, run ahead by our own edits so that they show at once.
 *
 * The server puts everyone's edits in one order. Ours lie on top of those that it has confirmed,
 * only tried. When another's comes first, ours are rolled back, and tried again after it. */
#pragma once
#include "client/session/build_scene.h"
#include "shared/editing/document.h"
#include "shared/protocol/build_messages.h"

enum {
    MAX_PENDING_EDITS = 256,
    MAX_PENDING_BYTES = 4 * MAX_EDIT_BYTES,
    MAX_PENDING_WORK = MAX_EDIT_WORK, /* As all of it is done again for each edit of another's. */
};

/* One of ours that the server has yet to confirm. */
typedef struct PendingEdit {
    Edit edit; /* Its text is owned. */
    uint64_t work;
    bool tried; /* It is in the document. Not so while it does not fit what others have done. */
    bool ever_sent;
} PendingEdit;

/* All zero is one with no document yet. */
typedef struct Replica {
    Document *document; /* Owned. */
    AuthorKey author;
    EditSequence sequence; /* Of the last confirmed edit in it. */
    uint32_t serial;       /* Our last. */
    PendingEdit *pending;  /* Owned. Oldest first. */
    uint32_t pending_count;
    uint32_t sent_count; /* The first so many are on their way. */
    bool rolled_back;    /* Until replica_try_again. */
} Replica;

void replica_free(Replica *replica);

/* Takes over a document that was downloaded, and drops the pending edits that are in it. Returns
 * how many others it has dropped, as the server has passed them over. */
uint32_t replica_adopt(Replica *replica, Document *document, const DocumentOffer *offer);

/* One of our own. `outcome` is as for document_try. */
bool replica_try(Replica *replica, EditKind kind, Bytes text, EditOutcome *outcome, Error *error);
/* The next that may go to the server, which then counts as sent, or NULL. */
const Edit *replica_next_to_send(Replica *replica);

/* The next in the server's order. Adds to `work`. False if the replica turns out to differ from the
 * server's document. */
bool replica_confirm(Replica *replica, const EditPiece *whole, uint64_t *work);
/* False if no pending edit has that serial. */
bool replica_take_back(Replica *replica, uint32_t serial);
/* After any number of the three calls that may roll ours back: adopt, confirm and take_back.
 * Returns the work that it took. */
uint64_t replica_try_again(Replica *replica);
