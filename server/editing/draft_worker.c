#include "server/editing/draft_worker.h"

#include <stdlib.h>
#include <string.h>

#include "server/editing/library.h"
#include "shared/base/ascii.h"
#include "shared/base/memory.h"
#include "shared/formats/world_file.h"
#include "shared/platform/worker.h"

struct DraftWorker {
    DraftConfig config;
    bool threadless;
    Worker worker; /* Its queue holds the addresses of jobs. Its lock also guards the next. */
    Buffer over;   /* The same. */
    bool started;
    Draft *draft; /* Only the steps touch it. */
};

void draft_job_clear(DraftJob *job)
{
    if (job->source) {
        buffer_free(&job->source->packed.bytes);
    }
    free(job->source);
    buffer_free(&job->bytes);
    world_destroy(job->world);
}

static bool find_saved(const DraftWorker *self, DraftJob *job, Error *error)
{
    Path path;
    if (!self->config.data_dir || !library_find(self->config.data_dir, job->name, &path)) {
        return FAIL(error, "'%s' is not in the rotation, and is no saved world: see 'world'",
                    job->name);
    }
    job->source = memory_new(1, sizeof *job->source);
    job->source->file = path_absolute(path.text);
    job->name[0] = '\0';
    return true;
}

static bool load_saved(const DraftWorker *self, DraftJob *job, Error *error)
{
    Warnings warnings;
    if (!find_saved(self, job, error) ||
        !(job->world = world_load(job->source->file.text, &warnings, error))) {
        return false;
    }
    job->source->packed = world_pack(job->world);
    return true;
}

static bool open_draft(DraftWorker *self, DraftJob *job, Error *error)
{
    if (job->from_library && !find_saved(self, job, error)) {
        return false;
    }
    if (job->name[0] == '\0') {
        draft_source_name(&job->source->file, job->name);
    }
    if (self->draft && strcmp(draft_state(self->draft).name, job->name) == 0) {
        return true;
    }
    Draft *draft = draft_open(&self->config, job->name, job->source, error);
    if (draft) {
        draft_close(self->draft);
        self->draft = draft;
    }
    return draft != NULL;
}

static bool save(Draft *draft, DraftJob *job, Error *error)
{
    job->source = memory_new(1, sizeof *job->source);
    return draft_save(draft, job->name, &job->source->file, error);
}

static bool discard(Draft *draft, const DraftJob *job, Error *error)
{
    if (draft_state(draft).unsaved && !job->forced) {
        return FAIL(error, "the draft has edits that are not saved: 'save NAME' keeps them, and "
                           "'discard unsaved' loses them for good");
    }
    return draft_discard(draft, error);
}

static bool do_on_draft(Draft *draft, DraftJob *job, Error *error)
{
    const Authors *authors = draft_authors(draft);
    switch (job->kind) {
    case DRAFT_PACK:
        document_pack(draft_document(draft), &job->bytes);
        return true;
    case DRAFT_BAKE:
        job->world = document_bake(draft_document(draft));
        job->source = memory_new(1, sizeof *job->source);
        job->source->packed = world_pack(job->world);
        return true;
    case DRAFT_SAVE:
        return save(draft, job, error);
    case DRAFT_DISCARD:
        return discard(draft, job, error);
    default:
        buffer_append(&job->bytes, authors->items, authors->count * sizeof(Author));
        return true;
    }
}

static bool has_its_draft(const DraftWorker *self, DraftJob *job)
{
    return (self->draft && (job->draft_id == 0 || job->draft_id == draft_state(self->draft).id)) ||
           FAIL(&job->attempt.error, "that draft is no longer open");
}

static bool do_job(DraftWorker *self, DraftJob *job)
{
    Error *error = &job->attempt.error;
    switch (job->kind) {
    case DRAFT_OPEN:
        return open_draft(self, job, error);
    case DRAFT_CLOSE:
        draft_close(self->draft);
        self->draft = NULL;
        return true;
    case DRAFT_LOAD_SAVED:
        return load_saved(self, job, error);
    default:
        return has_its_draft(self, job) && do_on_draft(self->draft, job, error);
    }
}

/* Anyone can take a name, so it must be one key's alone. */
static bool find_author(const Authors *authors, DraftJob *job)
{
    uint32_t found = 0;
    for (uint32_t i = 0; i < authors->count; i++) {
        if (ascii_same(authors->items[i].name, job->name)) {
            job->attempt.signed_edit.edit.author = authors->items[i].key;
            found++;
        }
    }
    return found == 1 ||
           FAIL(&job->attempt.error, "%s built here as '%s': 'authors' lists the keys",
                found == 0 ? "nobody has" : "several keys have", job->name);
}

static bool is_ready_edit(const DraftWorker *self, DraftJob *job)
{
    return job->kind == DRAFT_EDIT && has_its_draft(self, job) &&
           (job->name[0] == '\0' || find_author(draft_authors(self->draft), job));
}

/* Returns how many are over. Edits that wait together share a sync. */
static uint32_t do_jobs(DraftWorker *self, DraftJob *const *jobs, uint32_t count)
{
    EditAttempt *attempts[MAX_BATCH_EDITS];
    uint32_t edits = 0;
    for (; edits < count && is_ready_edit(self, jobs[edits]); edits++) {
        attempts[edits] = &jobs[edits]->attempt;
    }
    if (edits == 0) {
        jobs[0]->done = jobs[0]->kind != DRAFT_EDIT && do_job(self, jobs[0]);
        return 1;
    }
    edits = draft_apply(self->draft, attempts, edits);
    for (uint32_t i = 0; i < edits; i++) {
        jobs[i]->done = attempts[i]->confirmed;
    }
    return edits;
}

static Nanos step(void *context, bool closing)
{
    (void)closing; /* What has been posted is done either way. */
    DraftWorker *self = context;
    Worker *worker = &self->worker;
    DraftJob *jobs[MAX_BATCH_EDITS];
    mutex_lock(worker->lock);
    const Bytes waiting = worker_waiting(worker);
    const size_t size = waiting.size < sizeof jobs ? waiting.size : sizeof jobs;
    if (size > 0) {
        memcpy((void *)jobs, waiting.data, size);
    }
    mutex_unlock(worker->lock);
    if (size == 0) {
        return NO_DEADLINE;
    }
    const uint32_t count = do_jobs(self, jobs, (uint32_t)(size / sizeof(DraftJob *)));
    for (uint32_t i = 0; self->draft && i < count; i++) {
        jobs[i]->state = draft_state(self->draft);
    }
    mutex_lock(worker->lock);
    worker_drop(worker, count * sizeof(DraftJob *));
    buffer_append(&self->over, (const void *)jobs, count * sizeof(DraftJob *));
    mutex_unlock(worker->lock);
    if (self->draft) {
        draft_tidy(self->draft);
    }
    return 0;
}

DraftWorker *draft_worker_create(const DraftConfig *config, bool threadless)
{
    DraftWorker *self = memory_new(1, sizeof *self);
    self->config = *config;
    self->threadless = threadless;
    worker_init(&self->worker, 0);
    return self;
}

void draft_worker_destroy(DraftWorker *worker)
{
    worker_close(&worker->worker);
    draft_close(worker->draft);
    buffer_free(&worker->over);
    free(worker);
}

/* A game that never builds has no thread for it. */
void draft_worker_post(DraftWorker *worker, DraftJob *job)
{
    mutex_lock(worker->worker.lock);
    worker_post(&worker->worker, (const void *)&job, sizeof(DraftJob *), POST_ALWAYS);
    mutex_unlock(worker->worker.lock);
    if (!worker->started && !worker->threadless) {
        worker->started = worker_start(&worker->worker, step, worker);
    }
}

static void work_here(DraftWorker *worker)
{
    while (!worker->started && step(worker, false) != NO_DEADLINE) {
    }
}

DraftJob *draft_worker_take(DraftWorker *worker)
{
    work_here(worker);
    DraftJob *job = NULL;
    Buffer *over = &worker->over;
    mutex_lock(worker->worker.lock);
    if (over->size > 0) {
        memcpy((void *)&job, over->data, sizeof(DraftJob *));
        over->size -= sizeof(DraftJob *);
        memmove(over->data, over->data + sizeof(DraftJob *), over->size);
    }
    mutex_unlock(worker->worker.lock);
    return job;
}

void draft_worker_finish(DraftWorker *worker)
{
    work_here(worker);
    worker_close(&worker->worker);
    worker_init(&worker->worker, 0);
    worker->started = false;
}
