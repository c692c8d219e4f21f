/* Takes members' edits and saves, and lets them on to the worker at a fair pace. What comes too
 * fast waits, and is refused only beyond what an honest client ever has unanswered. */
#pragma once
#include "server/game/draft_requests.h"
#include "server/game/messenger.h"

enum { MAX_WAITING_REQUESTS = MAX_EDITS_IN_FLIGHT + 4 };

/* What one member has sent in one visit. */
typedef struct BuilderQueue {
    uint32_t visit; /* Counts them, so that no answer goes to a later one. */
    EditJoiner joiner;
    bool spoiled; /* Pieces of the edit that is coming were not kept. */
    DraftRequest *waiting[MAX_WAITING_REQUESTS];
    uint32_t count;
    size_t size;
    uint32_t posted; /* Those that the worker has. */
} BuilderQueue;

/* Set the first group of fields, which are borrowed, and call incoming_edits_open. */
typedef struct IncomingEdits {
    Messenger *messenger;
    const AdminHooks *hooks;
    DraftRequests *requests;

    /* Its owner keeps these up to date. */
    RoundId round;
    EditSequence sequence; /* Of the last edit that was confirmed. */

    BuilderQueue *queues; /* For each seat. */
    Allowance relaying;
    uint32_t turn;
    uint64_t refused;
} IncomingEdits;

void incoming_edits_open(IncomingEdits *incoming);
void incoming_edits_close(IncomingEdits *incoming);

/* False if the text would let someone who is muted go on talking. */
bool incoming_edits_check_words(const IncomingEdits *incoming, const Member *member, Bytes text,
                                Error *error);
/* `draft` is the id of the one that they are for. The member's right must be up to date. */
void incoming_edits_take_piece(IncomingEdits *incoming, Member *member, EditPiece piece,
                               uint32_t draft);
void incoming_edits_take_save(IncomingEdits *incoming, Member *member, const char *name,
                              uint32_t draft);
/* Posts what may go now. */
void incoming_edits_tick(IncomingEdits *incoming);
/* For a member's request that is over: charges for it, and tells of a refusal or a save. */
void incoming_edits_settle(IncomingEdits *incoming, const DraftRequest *request);
