/* The jobs that a game has given its draft's worker, and who waits for each. */
#pragma once
#include "server/editing/draft_worker.h"
#include "server/game/admin_hooks.h"

enum { MAX_DRAFT_REQUESTS = 256, MAX_DRAFT_REQUEST_BYTES = 2 << 20 };

typedef enum { FOR_SERVER, FOR_MEMBER, FOR_CALLER } RequestOwner;

typedef struct DraftRequest {
    DraftJob job; /* First, as the worker hands back its address. */
    RequestOwner owner;
    Caller caller;  /* A member's is only its player. */
    uint32_t visit; /* Of a member: see BuilderQueue. */
    uint32_t epoch; /* See BuildRoom. */
    Mode mode;      /* To play a world in. */
    size_t size;    /* Of its text. */
} DraftRequest;

typedef struct DraftRequests {
    DraftWorker *worker;
    uint32_t count; /* That have not been taken back. */
    size_t size;
} DraftRequests;

DraftRequest *draft_request_new(DraftJobKind kind);
/* Copies the edit's text. */
DraftRequest *draft_request_of_edit(const Edit *edit, const char *author_name);
void draft_request_free(DraftRequest *request);

static inline bool draft_requests_have_room(const DraftRequests *requests)
{
    return requests->count < MAX_DRAFT_REQUESTS && requests->size < MAX_DRAFT_REQUEST_BYTES;
}

void draft_requests_post(DraftRequests *requests, DraftRequest *request);
/* The oldest that is over, which the caller frees, or NULL. */
DraftRequest *draft_requests_take(DraftRequests *requests);
