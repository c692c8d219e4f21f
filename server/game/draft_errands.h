/* The jobs that a game has given its draft's worker, and who waits for each. */
#pragma once
#include "server/editing/draft_worker.h"
#include "server/game/hooks.h"

enum { MAX_ERRANDS = 256, MAX_ERRAND_BYTES = 2 << 20 };

typedef enum { FOR_SERVER, FOR_MEMBER, FOR_CALLER } ErrandOwner;

typedef struct Errand {
    DraftJob job; /* First, as the worker hands back its address. */
    ErrandOwner owner;
    Caller caller;  /* A member's is only its player. */
    uint32_t visit; /* Of a member: see BuilderDesk. */
    uint32_t epoch; /* See BuildRoom. */
    Mode mode;      /* To play a world in. */
    size_t size;    /* Of its text. */
} Errand;

typedef struct Errands {
    DraftWorker *worker;
    uint32_t count; /* That have not been taken back. */
    size_t size;
} Errands;

Errand *errand_new(DraftJobKind kind);
/* Copies the edit's text. */
Errand *errand_of_edit(const Edit *edit, const char *author_name);
void errand_free(Errand *errand);

static inline bool errands_have_room(const Errands *errands)
{
    return errands->count < MAX_ERRANDS && errands->size < MAX_ERRAND_BYTES;
}

void errands_post(Errands *errands, Errand *errand);
/* The oldest that is over, which the caller frees, or NULL. */
Errand *errands_take(Errands *errands);
