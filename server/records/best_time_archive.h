/* Best times and their replays, behind a thread of their own. Jobs are begun in the order given,
 * and no call but archive_close waits for one. */
#pragma once
#include "server/records/job_runner.h"

enum {
    REPLAY_BUDGET_BYTES = 256 << 20,
    MAX_WAITING_JOBS = 4096,
    MAX_WAITING_JOB_BYTES = 32 << 20,
};

typedef struct Archive Archive;

/* NULL, and logged, if there is no thread to be had. */
Archive *archive_open(const ArchiveConfig *config);
/* Finishes the jobs that wait, and makes a last try at times that could not be saved. Accepts NULL.
 */
void archive_close(Archive *archive);

/* Takes over what the job owns, unless too much is waiting: then it returns false. A JOB_ROUND is
 * never refused, and never comes back. */
bool archive_submit(Archive *archive, const Job *job);
/* The oldest job that is done, if there is one. The caller passes it to job_free. */
bool archive_take(Archive *archive, Mailbox mailbox, Job *job);
/* If the board being played has been read since the last call, the caller now owns `view`. */
bool archive_take_view(Archive *archive, BoardView *view);
/* Whether any job is still to be tried. */
bool archive_is_busy(Archive *archive);
/* False from when a best time could not be saved until it is. */
bool archive_is_working(Archive *archive, Error *why_not);
