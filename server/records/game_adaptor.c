#include "server/records/game_adaptor.h"

#include <string.h>

static void begin_round(void *archive, const RoundTerms *terms, Bytes world)
{
    Job job = { .kind = JOB_ROUND, .round = *terms };
    buffer_append(&job.bytes, world.data, world.size);
    archive_submit(archive, &job);
}

static bool submit(void *archive, const ClaimBatch *batch)
{
    const Job job = { .kind = JOB_CLAIMS,
                      .claims = batch->claims,
                      .claim_count = batch->count,
                      .bytes = batch->evidence };
    return archive_submit(archive, &job);
}

static bool take_answer(void *archive, ClaimBatch *batch)
{
    Job job;
    if (!archive_take(archive, MAILBOX_GAME, &job)) {
        return false;
    }
    *batch = (ClaimBatch){ job.claims, job.claim_count, .refusal = job.refusal, job.waits };
    memcpy(batch->title, job.title, sizeof batch->title);
    job.claims = NULL;
    job_free(&job);
    return true;
}

static bool take_view(void *archive, BoardView *view)
{
    return archive_take_view(archive, view);
}

static bool ask_own_run(void *archive, const OwnRun *wanted)
{
    const Job job = { .kind = JOB_OWN_RUN, .mailbox = MAILBOX_GHOSTS, .own_run = *wanted };
    return archive_submit(archive, &job);
}

static bool take_own_run(void *archive, OwnRun *answer)
{
    Job job;
    if (!archive_take(archive, MAILBOX_GHOSTS, &job)) {
        return false;
    }
    *answer = job.own_run; /* Which is all that the job owns. */
    return true;
}

BestTimeRequests archive_best_times(Archive *archive)
{
    return archive ? (BestTimeRequests){ archive,   begin_round, submit,      take_answer,
                                         take_view, ask_own_run, take_own_run }
                   : (BestTimeRequests){ .context = NULL };
}
