/* What the game or an admin asks of the archive, and what comes back. */
#pragma once
#include "server/game/best_time_keeper.h"
#include "shared/base/command_answer.h"
#include "shared/replay/input_log.h"

typedef enum {
    JOB_ROUND, /* A round begins. The jobs that follow are about its board. */
    JOB_CLAIMS,
    JOB_OWN_RUN,
    JOB_LIST_TIMES,
    JOB_LIST_BOARDS,
    JOB_EXPORT,
    JOB_DELETE,
    JOB_PURGE, /* Of all the times of one key. */
} JobKind;

/* Who takes the job back when it is done. */
typedef enum {
    MAILBOX_GAME,
    MAILBOX_GHOSTS,
    MAILBOX_CONSOLE,
    MAILBOX_CONTROL,
    MAILBOX_CHAT,
    MAILBOX_COUNT
} Mailbox;

/* It owns all that it points to. */
typedef struct Job {
    struct Job *next;
    JobKind kind;
    Mailbox mailbox;
    Addressee caller; /* For MAILBOX_CHAT. */
    RoundTerms round;
    int64_t number; /* Of a record, or of a board, where 0 is the one being played. */
    PublicKey key;  /* To purge. */
    Claim *claims;  /* In the order in which they happened. */
    uint32_t claim_count;
    /* ROUND: the packed world, unless it is the last one again. CLAIMS: a racer's run, or a co-op
     * round's input log. */
    Buffer bytes;
    OwnRun own_run;

    Answer answer;       /* To a command. */
    int64_t purged;      /* Times, so far. */
    const char *refusal; /* For players: why best times were not kept, or NULL. */
    bool waits;          /* That is only why they are not saved yet: another answer will follow. */
    char title[WORLD_NAME_BYTES]; /* Of their world, if they have had to wait. */
} Job;

/* Oldest first. All zero is empty. */
typedef struct JobQueue {
    Job *first;
    Job *last;
} JobQueue;

/* Frees what it points to, and leaves the job itself. */
void job_free(Job *job);
/* Takes over what it points to. */
void job_push(JobQueue *queue, const Job *job);
/* False if there is none. The caller passes it to job_free. */
bool job_pop(JobQueue *queue, Job *job);
