#include "server/records/archive.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

#include "shared/base/memory.h"

struct Archive {
    pthread_t thread;
    Clerk clerk; /* The thread's own. */

    pthread_mutex_t lock; /* Guards the rest, and is never held while the clerk works. */
    pthread_cond_t wake;
    JobQueue waiting;
    uint32_t load; /* Jobs that wait or are being done, and their bytes. */
    size_t load_bytes;
    JobQueue done[MAILBOX_COUNT];
    BoardView view;
    bool has_view;
    Error trouble; /* A copy of the clerk's. */
    bool closing;
};

/* With the lock held: takes over what the clerk has finished. */
static void collect(Archive *archive)
{
    Clerk *clerk = &archive->clerk;
    archive->trouble = clerk->trouble;
    for (Job job; job_pop(&clerk->done, &job);) {
        buffer_free(&job.bytes);
        job_push(&archive->done[job.mailbox], &job);
    }
    if (clerk->has_view) {
        board_view_free(&archive->view);
        archive->view = clerk->view;
        archive->has_view = true;
        clerk->has_view = false;
    }
}

/* These two are called with the lock held, and let go of it meanwhile. */
static void do_job(Archive *archive, Job *job)
{
    const size_t size = job->bytes.size;
    archive->clerk.hurried = archive->closing;
    pthread_mutex_unlock(&archive->lock);
    clerk_do(&archive->clerk, job);
    pthread_mutex_lock(&archive->lock);
    archive->load--;
    archive->load_bytes -= size;
    collect(archive);
}

static void do_chore(Archive *archive)
{
    pthread_mutex_unlock(&archive->lock);
    clerk_do_chore(&archive->clerk);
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
        const bool has_chore = !archive->closing && clerk_next_chore(&archive->clerk, &due);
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
    clerk_init(&archive->clerk, config);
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
    clerk_close(&archive->clerk);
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
