#include "server/records/archive.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

#include "shared/base/memory.h"
#include "shared/platform/clock.h"

struct Archive {
    pthread_t thread;
    JobRunner runner; /* The thread's own. */

    pthread_mutex_t lock; /* Guards the rest, and is never held while the job runner works. */
    pthread_cond_t wake;
    JobQueue waiting;
    uint32_t load; /* Jobs that wait or are being done, and their bytes. */
    size_t load_bytes;
    JobQueue done[MAILBOX_COUNT];
    BoardView view;
    bool has_view;
    Error trouble; /* A copy of the job runner's. */
    bool closing;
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

/* These two are called with the lock held, and let go of it meanwhile. */
static void do_job(Archive *archive, Job *job)
{
    const size_t size = job->bytes.size;
    archive->runner.hurried = archive->closing;
    pthread_mutex_unlock(&archive->lock);
    job_runner_do(&archive->runner, job);
    pthread_mutex_lock(&archive->lock);
    archive->load--;
    archive->load_bytes -= size;
    collect(archive);
}

static void do_chore(Archive *archive)
{
    pthread_mutex_unlock(&archive->lock);
    job_runner_do_chore(&archive->runner);
    pthread_mutex_lock(&archive->lock);
    collect(archive);
}

static void *work(void *context)
{
    Archive *archive = context;
    pthread_mutex_lock(&archive->lock);
    while (archive->waiting.first || !archive->closing) {
        Nanos due = 0;
        Job job;
        const bool has_chore = !archive->closing && job_runner_next_chore(&archive->runner, &due);
        if (has_chore && due <= clock_now()) {
            do_chore(archive);
        } else if (job_pop(&archive->waiting, &job)) {
            do_job(archive, &job);
        } else if (has_chore) {
            const struct timespec until = { .tv_sec = due / SECOND, .tv_nsec = due % SECOND };
            pthread_cond_timedwait(&archive->wake, &archive->lock, &until);
        } else {
            pthread_cond_wait(&archive->wake, &archive->lock);
        }
    }
    pthread_mutex_unlock(&archive->lock);
    return NULL;
}

Archive *archive_open(const ArchiveConfig *config)
{
    Archive *archive = memory_new(1, sizeof *archive);
    job_runner_init(&archive->runner, config);
    pthread_mutex_init(&archive->lock, NULL);
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&archive->wake, &monotonic);
    pthread_condattr_destroy(&monotonic);
    if (pthread_create(&archive->thread, NULL, work, archive) != 0) {
        log_write(&config->log, LOG_ERROR, "cannot start a thread, so no best times are kept");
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
    pthread_mutex_lock(&archive->lock);
    archive->closing = true;
    pthread_cond_signal(&archive->wake);
    pthread_mutex_unlock(&archive->lock);
    pthread_join(archive->thread, NULL);
    for (Mailbox mailbox = 0; mailbox < MAILBOX_COUNT; mailbox++) {
        for (Job job; archive_take(archive, mailbox, &job);) {
            job_free(&job);
        }
    }
    board_view_free(&archive->view);
    job_runner_close(&archive->runner);
    pthread_cond_destroy(&archive->wake);
    pthread_mutex_destroy(&archive->lock);
    free(archive);
}

bool archive_submit(Archive *archive, const Job *job)
{
    pthread_mutex_lock(&archive->lock);
    const bool taken = job->kind == JOB_ROUND || (archive->load < MAX_WAITING_JOBS &&
                                                  archive->load_bytes < MAX_WAITING_JOB_BYTES);
    if (taken) {
        job_push(&archive->waiting, job);
        archive->load++;
        archive->load_bytes += job->bytes.size;
        pthread_cond_signal(&archive->wake);
    }
    pthread_mutex_unlock(&archive->lock);
    return taken;
}

bool archive_take(Archive *archive, Mailbox mailbox, Job *job)
{
    pthread_mutex_lock(&archive->lock);
    const bool taken = job_pop(&archive->done[mailbox], job);
    pthread_mutex_unlock(&archive->lock);
    return taken;
}

bool archive_take_view(Archive *archive, BoardView *view)
{
    pthread_mutex_lock(&archive->lock);
    const bool taken = archive->has_view;
    if (taken) {
        *view = archive->view;
        archive->view = (BoardView){ 0 };
        archive->has_view = false;
    }
    pthread_mutex_unlock(&archive->lock);
    return taken;
}

bool archive_is_busy(Archive *archive)
{
    pthread_mutex_lock(&archive->lock);
    const bool busy = archive->load > 0;
    pthread_mutex_unlock(&archive->lock);
    return busy;
}

bool archive_is_working(Archive *archive, Error *why_not)
{
    pthread_mutex_lock(&archive->lock);
    *why_not = archive->trouble;
    pthread_mutex_unlock(&archive->lock);
    return why_not->text[0] == '\0';
}
