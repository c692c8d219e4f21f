#include "server/records/archive.h"

#include <pthread.h>
#include <stdlib.h>

#include "shared/base/memory.h"

typedef struct Queue {
    Job *first;
    Job *last;
} Queue;

struct Archive {
    pthread_t thread;
    Clerk clerk; /* The thread's own. */

    pthread_mutex_t lock; /* Guards the rest, and is never held while a job is done. */
    pthread_cond_t wake;
    Queue waiting;
    uint32_t load; /* Jobs that wait or are being done, and their bytes. */
    size_t load_bytes;
    Queue done[MAILBOX_COUNT];
    BoardView view;
    bool has_view;
    Error trouble; /* A copy of the clerk's. */
    bool closing;
};

static void push(Queue *queue, Job *job)
{
    job->next = NULL;
    *(queue->first ? &queue->last->next : &queue->first) = job;
    queue->last = job;
}

static Job *pop(Queue *queue)
{
    Job *job = queue->first;
    queue->first = job ? job->next : NULL;
    return job;
}

/* Called with the lock held, which it lets go of meanwhile. */
static void do_job(Archive *archive, Job *job)
{
    pthread_mutex_unlock(&archive->lock);
    const size_t size = job->bytes.size;
    BoardView view = { 0 };
    const bool viewed = clerk_do(&archive->clerk, job, &view);
    buffer_free(&job->bytes);
    pthread_mutex_lock(&archive->lock);
    archive->trouble = archive->clerk.trouble;
    archive->load--;
    archive->load_bytes -= size;
    board_view_free(viewed ? &archive->view : &view);
    if (viewed) {
        archive->view = view;
        archive->has_view = true;
    }
    if (job->kind == JOB_ROUND) {
        job_free(job);
        free(job);
    } else {
        push(&archive->done[job->mailbox], job);
    }
}

static void *work(void *context)
{
    Archive *archive = context;
    pthread_mutex_lock(&archive->lock);
    while (archive->waiting.first || !archive->closing) {
        Job *job = pop(&archive->waiting);
        if (job) {
            do_job(archive, job);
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
    pthread_cond_init(&archive->wake, NULL);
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
    clerk_free(&archive->clerk);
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
        Job *copy = memory_new(1, sizeof *copy);
        *copy = *job;
        push(&archive->waiting, copy);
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
    Job *oldest = pop(&archive->done[mailbox]);
    pthread_mutex_unlock(&archive->lock);
    if (!oldest) {
        return false;
    }
    *job = *oldest;
    free(oldest);
    return true;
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
