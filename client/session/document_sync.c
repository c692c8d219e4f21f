#include "client/session/document_sync.h"

#include <stdlib.h>

#include "client/session/link_lifecycle.h"
#include "client/session/session_view.h"
#include "shared/base/memory.h"
#include "shared/base/unicode_text.h"

enum {
    WORK_AN_UPDATE = 1 << 21,     /* A few milliseconds. */
    REST_FOR_A_UNIT_OF_WORK = 16, /* Nanoseconds: a few times what it takes. */
    MAX_SYNC_FAILURES = 5,
    MAX_REFUSALS = 2 * MAX_EDITS_IN_FLIGHT, /* Those sent twice make room before their refusal. */
};

void build_notice_set(BuildNotice *notice, bool failed, const char *text)
{
    notice->count++;
    notice->failed = failed;
    text_clean_string(notice->text, sizeof notice->text, text);
}

static void forget_arrivals(DocumentSync *sync)
{
    buffer_free(&sync->download);
    sync->downloaded = 0;
    edit_joiner_free(&sync->joiner);
    edit_backlog_free(&sync->backlog);
}

void document_sync_free(DocumentSync *sync)
{
    forget_arrivals(sync);
    outgoing_edits_free(&sync->upload);
    free(sync->refusals);
    *sync = (DocumentSync){ .stage = SYNC_ASKED };
}

static void fetch(Session *session)
{
    DocumentSync *sync = &session->building->sync;
    forget_arrivals(sync);
    sync->stage = SYNC_ASKED;
    if (session->link.welcomed) {
        session_send(session, &(Message){ .type = MESSAGE_FETCH,
                                          .fetch.round = session->entrance.round.round });
    }
}

void document_sync_start(Session *session)
{
    document_sync_free(&session->building->sync);
    session->building->replica.sent_count = 0;
    fetch(session);
}

static void fetch_afresh(Session *session, const char *why)
{
    session->stats.refetches++;
    if (++session->building->sync.failures == MAX_SYNC_FAILURES) {
        link_lifecycle_fail(session, "cannot build on %s: %s, even after %d downloads",
                            session->server, why, MAX_SYNC_FAILURES);
        return;
    }
    log_write(&session->config.log, LOG_WARNING, "%s; fetching it again", why);
    fetch(session);
}

void document_sync_on_offer(Session *session, const DocumentOffer *offer)
{
    DocumentSync *sync = &session->building->sync;
    forget_arrivals(sync);
    sync->stage = SYNC_DOWNLOADING;
    sync->offer = *offer;
    sync->received = offer->sequence;
}

static void adopt_download(Session *session)
{
    Building *building = session->building;
    DocumentSync *sync = &building->sync;
    Error error;
    Document *document = document_unpack(buffer_bytes(&sync->download), &error);
    buffer_free(&sync->download);
    if (!document) {
        link_lifecycle_fail(session, "%s sent a bad world: %s", session->server, error.text);
        return;
    }
    const uint32_t lost = replica_adopt(&building->replica, document, &sync->offer);
    world_at_rest_free(&building->at_rest);
    session->entrance.world_serial++;
    session->stats.edits_refused += lost;
    if (lost > 0) {
        error_set(&error, "%u of your edits %s lost while the connection was broken", lost,
                  lost == 1 ? "was" : "were");
        build_notice_set(&building->shown.setback, true, error.text);
    }
}

void document_sync_on_piece(Session *session, const Piece *piece)
{
    DocumentSync *sync = &session->building->sync;
    if (sync->stage != SYNC_DOWNLOADING || piece->bytes.size == 0) {
        return;
    }
    if (piece->bytes.size > sync->offer.size - sync->downloaded) {
        link_lifecycle_fail(session, "%s sent a bad world: it is longer than announced",
                            session->server);
        return;
    }
    session->link.stalled = 0;
    sync->downloaded += piece->bytes.size;
    sync->stage = sync->downloaded == sync->offer.size ? SYNC_FOLLOWING : SYNC_DOWNLOADING;
    if (!session->config.skims) {
        buffer_append(&sync->download, piece->bytes.data, piece->bytes.size);
        if (sync->stage == SYNC_FOLLOWING) {
            adopt_download(session);
        }
    }
}

void document_sync_on_edit(Session *session, EditPiece piece)
{
    DocumentSync *sync = &session->building->sync;
    if (sync->stage == SYNC_ASKED || piece.sequence <= sync->received) {
        return;
    }
    const EditJoining joining = edit_joiner_add(&sync->joiner, &piece);
    if (joining == EDIT_PARTIAL) {
        return;
    }
    if (joining == EDIT_TOO_LONG || piece.sequence != ++sync->received) {
        fetch_afresh(session, "our copy of the world has missed an edit");
    } else if (!session->config.skims && !edit_backlog_add(&sync->backlog, &piece)) {
        fetch_afresh(session, "our copy of the world has fallen too far behind");
    }
}

void document_sync_on_refusal(Session *session, const EditRefusal *refusal)
{
    DocumentSync *sync = &session->building->sync;
    if (!sync->refusals) {
        sync->refusals = memory_new(MAX_REFUSALS, sizeof *sync->refusals);
    }
    if (sync->refusal_count < MAX_REFUSALS) {
        sync->refusals[sync->refusal_count++] = *refusal;
    }
}

/* An edit that was sent twice is confirmed once and refused once, and that must be the order. */
static void heed_refusals(Session *session)
{
    Building *building = session->building;
    DocumentSync *sync = &building->sync;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < sync->refusal_count; i++) {
        const EditRefusal *refusal = &sync->refusals[i];
        if (refusal->sequence > building->replica.sequence) {
            sync->refusals[kept++] = *refusal;
        } else if (replica_take_back(&building->replica, refusal->serial)) {
            session->stats.edits_refused++;
            build_notice_set(&building->shown.setback, true, refusal->reason);
        }
    }
    sync->refusal_count = kept;
}

static void apply_backlog(Session *session)
{
    Building *building = session->building;
    EditPiece whole;
    for (uint64_t work = 0; work < WORK_AN_UPDATE + building->sync.redone &&
                            edit_backlog_take(&building->sync.backlog, &whole);) {
        if (!replica_confirm(&building->replica, &whole, &work)) {
            fetch_afresh(session, "our copy of the world differs from the server's");
            return;
        }
        building->sync.failures = 0;
        if (building->sights) {
            edit_activity_add(&building->sights->edits, &whole, session->others, session->now);
        }
    }
    heed_refusals(session);
}

/* While our own edits are dear to try again, the others' are taken in fewer and larger batches. */
void document_sync_apply(Session *session)
{
    Replica *replica = &session->building->replica;
    DocumentSync *sync = &session->building->sync;
    if (replica->document && sync->stage == SYNC_FOLLOWING &&
        session->now - sync->redone_at >= (Nanos)sync->redone * REST_FOR_A_UNIT_OF_WORK) {
        apply_backlog(session);
        sync->redone = 0;
    }
    if (replica->rolled_back) {
        sync->redone = replica_try_again(replica);
        sync->redone_at = session->now;
    }
}

void document_sync_send(Session *session)
{
    Building *building = session->building;
    const Transport *transport = session->config.transport;
    Message message = { .type = MESSAGE_EDIT };
    while (session_state(session) == SESSION_PLAYING &&
           outgoing_edits_next(&building->sync.upload, &building->replica,
                               transport->ops->info(transport, 0).backlog, &message.edit)) {
        message.edit.round = session->entrance.round.round;
        session_send(session, &message);
    }
}
