/* Finishes that are proved, and wait in memory until the database has taken them. */
#pragma once
#include "server/records/tables.h"

enum { MAX_UNSAVED = 4096, MAX_UNSAVED_BYTES = 32 << 20 };

typedef struct Unsaved {
    struct Unsaved *next;
    Job job;
    BoardName board;
    Buffer replay;
} Unsaved;

/* Oldest first. All zero is empty. */
typedef struct Backlog {
    Unsaved *first;
    Unsaved *last;
    uint32_t count;
    size_t bytes;
} Backlog;

bool backlog_is_full(const Backlog *backlog);
/* Whether a racer's time is no better than one of theirs that waits. */
bool backlog_has_better(const Backlog *backlog, const BoardName *board, const Claim *claim);
/* Takes over what the job and the replay own. */
void backlog_add(Backlog *backlog, const Job *job, const BoardName *board, Buffer replay);
/* Gives the players of the newest an answer for now: that it waits, and why. */
void backlog_excuse(Backlog *backlog, const char *cause, JobQueue *done);
/* Withdraws a key's claims, and returns how many. */
int64_t backlog_purge(Backlog *backlog, const PublicKey *key);
/* Saves the oldest in one transaction with a step toward `budget`, and moves its job to
 * `done`. If `sql` fails, it stays. Returns whether the replays are still over the budget. */
bool backlog_save(Backlog *backlog, Sql *sql, int64_t budget, JobQueue *done);
/* Saves all in one transaction, with no answers. Returns how many times are lost instead. */
uint32_t backlog_close(Backlog *backlog, Sql *sql);
