#include "server/records/best_time_archive.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/platform/clock.h"
#include "shared/platform/worker.h"

struct Archive {
    JobRunner runner; /* The thread's own. */

    /* Its queue holds the jobs that wait or are being done. Its lock guards the rest, and is never
     * held while the job runner works. */
    Worker worker;
    size_t load_bytes; /* What those jobs own. */
    JobQueue done[MAILBOX_COUNT];
    BoardView view;
    bool has_view;
    Error trouble; /* A copy of the job runner's. */
};

/* With the lock held: takes over what the job runner has finished. */
static void collect(Archive *archive)
{
    JobRunner *runner = &archive->runner;
    archive->trouble = runner->trouble;
    for (Job job; job_pop(&runner->done, &job);) {
        buffer_free(&job.bytes);
        job_push(&archive->done[job.mailbox], &job);
    }
    if (runner->has_view) {
        board_view_free(&archive->view);
        archive->view = runner->view;
        archive->has_view = true;
        runner->has_view = false;
    }
}

static void do_chore(Archive *archive)
{
    job_runner_do_chore(&archive->runner);
    mutex_lock(archive->worker.lock);
    collect(archive);
    mutex_unlock(archive->worker.lock);
}

/* False if there is none. */
static bool do_oldest_job(Archive *archive)
{
    mutex_lock(archive->worker.lock);
    const Bytes waiting = worker_waiting(&archive->worker);
    if (waiting.size == 0) {
        mutex_unlock(archive->worker.lock);
        return false;
    }
    Job job;
    memcpy(&job, waiting.data, sizeof job);
    mutex_unlock(archive->worker.lock);

    const size_t size = job.bytes.size;
    job_runner_do(&archive->runner, &job);

    mutex_lock(archive->worker.lock);
    worker_drop(&archive->worker, sizeof job);
    archive->load_bytes -= size;
    collect(archive);
    mutex_unlock(archive->worker.lock);
    return true;
}

static Nanos step(void *context, bool closing)
{
    Archive *archive = context;
    archive->runner.hurried = closing;
    Nanos due = 0;
    const bool has_chore = !closing && job_runner_next_chore(&archive->runner, &due);
    if (has_chore && due <= clock_now()) {
        do_chore(archive);
        return 0;
    }
    if (do_oldest_job(archive)) {
        return 0;
    }
    return has_chore ? due : NO_DEADLINE;
}

Archive *archive_open(const ArchiveConfig *config)
{
    Archive *archive = memory_new(1, sizeof *archive);
    job_runner_init(&archive->runner, config);
    worker_init(&archive->worker, MAX_WAITING_JOBS * sizeof(Job));
    if (!worker_start(&archive->worker, step, archive)) {
        log_write(&config->log, LOG_ERROR, "cannot start a thread, so no best times are kept");
        worker_close(&archive->worker);
        free(archive);
        return NULL;
    }
    return archive;
}

void archive_close(Archive *archive)
{
    if (!archive) {
        return;
    }
    worker_close(&archive->worker);
    for (Mailbox mailbox = 0; mailbox < MAILBOX_COUNT; mailbox++) {
        for (Job job; job_pop(&archive->done[mailbox], &job);) {
            job_free(&job);
        }
    }
    board_view_free(&archive->view);
    job_runner_close(&archive->runner);
    free(archive);
}

bool archive_submit(Archive *archive, const Job *job)
{
    mutex_lock(archive->worker.lock);
    const PostMode mode = job->kind == JOB_ROUND ? POST_ALWAYS : POST_IF_ROOM;
    const bool taken = (mode == POST_ALWAYS || archive->load_bytes < MAX_WAITING_JOB_BYTES) &&
                       worker_post(&archive->worker, job, sizeof *job, mode);
    if (taken) {
        archive->load_bytes += job->bytes.size;
    }
    mutex_unlock(archive->worker.lock);
    return taken;
}

bool archive_take(Archive *archive, Mailbox mailbox, Job *job)
{
    mutex_lock(archive->worker.lock);
    const bool taken = job_pop(&archive->done[mailbox], job);
    mutex_unlock(archive->worker.lock);
    return taken;
}

bool archive_take_view(Archive *archive, BoardView *view)
{
    mutex_lock(archive->worker.lock);
    const bool taken = archive->has_view;
    if (taken) {
        *view = archive->view;
        archive->view = (BoardView){ 0 };
        archive->has_view = false;
    }
    mutex_unlock(archive->worker.lock);
    return taken;
}

bool archive_is_busy(Archive *archive)
{
    mutex_lock(archive->worker.lock);
    const bool busy = worker_waiting(&archive->worker).size > 0;
    mutex_unlock(archive->worker.lock);
    return busy;
}

bool archive_is_working(Archive *archive, Error *why_not)
{
    mutex_lock(archive->worker.lock);
    *why_not = archive->trouble;
    mutex_unlock(archive->worker.lock);
    return why_not->text[0] == '\0';
}
