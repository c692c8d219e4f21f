#include "client/session/replica.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"

static_assert(MAX_EDITS_IN_FLIGHT <= 64, "a receipt tells of every edit that was on its way");

static void remove_pending(Replica *replica, uint32_t index)
{
    PendingEdit *pending = &replica->pending[index];
    free((void *)pending->edit.text.data);
    memmove(pending, pending + 1, (--replica->pending_count - index) * sizeof *pending);
    replica->sent_count -= index < replica->sent_count;
}

void replica_free(Replica *replica)
{
    while (replica->pending_count > 0) {
        remove_pending(replica, replica->pending_count - 1);
    }
    free(replica->pending);
    document_destroy(replica->document);
    *replica = (Replica){ .document = NULL };
}

static void roll_back(Replica *replica)
{
    for (uint32_t i = replica->pending_count; i-- > 0;) {
        if (replica->pending[i].tried) {
            document_roll_back(replica->document);
            replica->pending[i].tried = false;
        }
    }
    replica->rolled_back = true;
}

uint64_t replica_try_again(Replica *replica)
{
    uint64_t work = 0;
    for (uint32_t i = 0; replica->rolled_back && i < replica->pending_count; i++) {
        PendingEdit *pending = &replica->pending[i];
        Error ignored; /* It stays pending: the server has the last word. */
        pending->tried = document_try(replica->document, &pending->edit, NULL, &ignored);
        work += pending->work;
    }
    replica->rolled_back = false;
    return work;
}

/* With an edit goes the undo that was meant for it, which would otherwise undo the one before, and
 * then any redo. None of those has been sent: see replica_next_to_send. */
static void drop_with_its_undo(Replica *replica, uint32_t index)
{
    const EditKind kind = replica->pending[index].edit.kind;
    remove_pending(replica, index);
    const EditKind opposite = kind == EDIT_UNDO ? EDIT_REDO : EDIT_UNDO;
    uint32_t depth = 0;
    while (index < replica->pending_count) {
        const EditKind later = replica->pending[index].edit.kind;
        if (later == opposite && depth == 0) {
            remove_pending(replica, index);
            break;
        }
        if (later == EDIT_APPLY && kind == EDIT_UNDO) {
            return; /* After a new edit there is nothing to redo. */
        }
        depth = later == opposite ? depth - 1 : depth + 1;
        index++;
    }
    for (uint32_t i = replica->pending_count; kind != EDIT_UNDO && i-- > index;) {
        if (replica->pending[i].edit.kind == EDIT_REDO) {
            remove_pending(replica, i);
        }
    }
}

static bool was_applied(EditReceipt receipt, const PendingEdit *pending)
{
    const uint32_t age = receipt.latest - pending->edit.serial;
    return pending->ever_sent && age < 64 && (receipt.applied >> age & 1);
}

uint32_t replica_adopt(Replica *replica, Document *document, const DocumentOffer *offer)
{
    document_destroy(replica->document);
    replica->document = document;
    replica->author = offer->author;
    replica->sequence = offer->sequence;
    replica->rolled_back = true;
    for (uint32_t i = 0; i < replica->pending_count; i++) {
        replica->pending[i].tried = false;
    }
    const EditReceipt receipt = document_receipt(document, &replica->author);
    uint32_t lost = 0;
    while (replica->pending_count > 0 && replica->pending[0].edit.serial <= receipt.latest) {
        if (was_applied(receipt, &replica->pending[0])) {
            remove_pending(replica, 0);
        } else {
            drop_with_its_undo(replica, 0);
            lost++;
        }
    }
    return lost;
}

static bool has_room(const Replica *replica, Bytes text)
{
    size_t bytes = text.size;
    uint64_t work = 0;
    for (uint32_t i = 0; i < replica->pending_count; i++) {
        bytes += replica->pending[i].edit.text.size;
        work += replica->pending[i].work;
    }
    return replica->pending_count == 0 || (replica->pending_count < MAX_PENDING_EDITS &&
                                           bytes <= MAX_PENDING_BYTES && work <= MAX_PENDING_WORK);
}

bool replica_try(Replica *replica, EditKind kind, Bytes text, EditOutcome *outcome, Error *error)
{
    if (!has_room(replica, text)) {
        return FAIL(error, "the server has yet to confirm your last %u edits: wait a moment",
                    replica->pending_count);
    }
    /* The document knows better after a new start, or if the same key builds in two windows. */
    const uint32_t latest = document_receipt(replica->document, &replica->author).latest;
    const uint32_t serial = (latest > replica->serial ? latest : replica->serial) + 1;
    Edit edit = { .kind = kind, .author = replica->author, .serial = serial, .text = text };
    if (!document_try(replica->document, &edit, outcome, error)) {
        return false;
    }
    Buffer copy = { 0 };
    buffer_append(&copy, text.data, text.size);
    edit.text = buffer_bytes(&copy);
    if (!replica->pending) {
        replica->pending = memory_new(MAX_PENDING_EDITS, sizeof *replica->pending);
    }
    replica->pending[replica->pending_count++] =
        (PendingEdit){ .edit = edit, .work = outcome->work, .tried = true };
    replica->serial = serial;
    return true;
}

/* An undo does not say what it undoes. So it waits until that is confirmed, and if it is refused
 * instead, is never sent. So does a redo, for its undo. */
const Edit *replica_next_to_send(Replica *replica)
{
    if (replica->sent_count == replica->pending_count ||
        replica->sent_count == MAX_EDITS_IN_FLIGHT) {
        return NULL;
    }
    PendingEdit *next = &replica->pending[replica->sent_count];
    size_t bytes = 0;
    for (const PendingEdit *sent = replica->pending; sent < next; sent++) {
        bytes += sent->edit.text.size;
        if (bytes >= MAX_EDIT_BYTES_IN_FLIGHT ||
            (next->edit.kind != EDIT_APPLY && sent->edit.kind != next->edit.kind)) {
            return NULL;
        }
    }
    replica->sent_count++;
    next->ever_sent = true;
    return &next->edit;
}

static bool edits_equal(const Edit *a, const Edit *b)
{
    return a->serial == b->serial && a->kind == b->kind && a->text.size == b->text.size &&
           memcmp(&a->author, &b->author, sizeof a->author) == 0 &&
           (a->text.size == 0 || memcmp(a->text.data, b->text.data, a->text.size) == 0);
}

/* `pending_count` if it is not one of ours. */
static uint32_t find_pending(const Replica *replica, const Edit *edit)
{
    uint32_t index = 0;
    while (index < replica->pending_count && !edits_equal(&replica->pending[index].edit, edit)) {
        index++;
    }
    return index;
}

bool replica_confirm(Replica *replica, const EditPiece *whole, uint64_t *work)
{
    Document *document = replica->document;
    const uint32_t own = find_pending(replica, &whole->edit);
    const bool ours = own < replica->pending_count;
    if (ours && own == 0 && replica->pending[0].tried) {
        document_confirm(document); /* Just as it was predicted. */
    } else {
        roll_back(replica);
        EditOutcome outcome = { .work = 0 };
        Error ignored;
        if (!document_apply(document, &whole->edit, &outcome, &ignored)) {
            return false;
        }
        *work += outcome.work;
    }
    if (ours) {
        remove_pending(replica, own);
    }
    replica->sequence = whole->sequence;
    return whole->check == 0 || document_tentative_count(document) > 0 ||
           whole->check == hash_check(document_hash(document));
}

bool replica_take_back(Replica *replica, uint32_t serial)
{
    for (uint32_t i = 0; i < replica->pending_count; i++) {
        if (replica->pending[i].edit.serial == serial) {
            roll_back(replica);
            drop_with_its_undo(replica, i);
            return true;
        }
    }
    return false;
}
