/* Keeps the replica in step with the server: downloads the document, sends our edits, and applies
 * everyone's in the server's order. */
#pragma once
#include "client/session/build_state.h"
#include "client/session/state.h"

/* In a new round or on a new connection, where nothing of ours is on its way. */
void document_sync_start(Session *session);
void document_sync_free(DocumentSync *sync);

void document_sync_on_offer(Session *session, const DocumentOffer *offer);
void document_sync_on_piece(Session *session, const Piece *piece);
void document_sync_on_edit(Session *session, EditPiece piece);
void document_sync_on_refusal(Session *session, const EditRefusal *refusal);

/* Applies as much of the backlog as suits one frame. */
void document_sync_apply(Session *session);
void document_sync_send(Session *session);

void build_notice_set(BuildNotice *notice, bool failed, const char *text);
