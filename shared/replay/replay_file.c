#include "shared/replay/replay_file.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/replay/container.h"

/* Entries that the thread has not taken yet. */
typedef struct Batch {
    Buffer entries;
    bool has_cut;
    size_t cut;      /* Where in them the next file begins. */
    bool overflowed; /* What came after them is lost. */
} Batch;

struct ReplayFile {
    Series series; /* The thread's own. */
    pthread_t thread;

    pthread_mutex_t lock; /* Guards the rest. */
    pthread_cond_t changed;
    Batch waiting;
    bool wants_cut;
    bool closing;
};

static bool is_empty(const Batch *batch)
{
    return batch->entries.size == 0 && !batch->has_cut && !batch->overflowed;
}

static void write_batch(Series *series, const Batch *batch)
{
    Bytes rest = buffer_bytes(&batch->entries);
    if (batch->has_cut) {
        series_write(series, (Bytes){ rest.data, batch->cut });
        series_begin_next(series);
        rest = (Bytes){ rest.data + batch->cut, rest.size - batch->cut };
    }
    series_write(series, rest);
    if (batch->overflowed) {
        series_stop(series, "the disk cannot keep up");
    }
}

static void *write_blocks(void *context)
{
    ReplayFile *file = context;
    pthread_mutex_lock(&file->lock);
    while (!file->closing || !is_empty(&file->waiting)) {
        if (is_empty(&file->waiting)) {
            pthread_cond_wait(&file->changed, &file->lock);
            continue;
        }
        Batch batch = file->waiting;
        file->waiting = (Batch){ .has_cut = false };
        pthread_mutex_unlock(&file->lock);
        write_batch(&file->series, &batch);
        buffer_free(&batch.entries);
        pthread_mutex_lock(&file->lock);
        file->wants_cut = series_wants_next(&file->series) && !file->waiting.has_cut;
    }
    pthread_mutex_unlock(&file->lock);
    return NULL;
}

static void take(void *context, Bytes entries)
{
    ReplayFile *file = context;
    pthread_mutex_lock(&file->lock);
    Batch *batch = &file->waiting;
    batch->overflowed |= batch->entries.size + entries.size > MAX_BLOCK_BYTES;
    if (!batch->overflowed) {
        buffer_append(&batch->entries, entries.data, entries.size);
    }
    pthread_cond_signal(&file->changed);
    pthread_mutex_unlock(&file->lock);
}

static bool cut(void *context, Bytes ending)
{
    ReplayFile *file = context;
    pthread_mutex_lock(&file->lock);
    Batch *batch = &file->waiting;
    const bool wanted = file->wants_cut && !batch->overflowed;
    if (wanted) {
        buffer_append(&batch->entries, ending.data, ending.size);
        batch->cut = batch->entries.size;
        batch->has_cut = true;
        file->wants_cut = false;
        pthread_cond_signal(&file->changed);
    }
    pthread_mutex_unlock(&file->lock);
    return wanted;
}

Recorder *replay_file_recorder(ReplayFile *file)
{
    return recorder_create_in_parts((BlockSink){ take, file }, cut);
}

ReplayFile *replay_file_open(const char *path, RecordBudget budget, Log log, Error *error)
{
    ReplayFile *file = memory_new(1, sizeof *file);
    if (!series_open(&file->series, path, budget, log, error)) {
        free(file);
        return NULL;
    }
    file->wants_cut = file->series.file < 0 && series_wants_next(&file->series);
    pthread_mutex_init(&file->lock, NULL);
    pthread_cond_init(&file->changed, NULL);
    const int cause = pthread_create(&file->thread, NULL, write_blocks, file);
    if (cause == 0) {
        return file;
    }
    error_set(error, "cannot record to %s: %s", path, strerror(cause));
    series_close(&file->series);
    free(file);
    return NULL;
}

void replay_file_close(ReplayFile *file)
{
    if (!file) {
        return;
    }
    pthread_mutex_lock(&file->lock);
    file->closing = true;
    pthread_cond_signal(&file->changed);
    pthread_mutex_unlock(&file->lock);
    pthread_join(file->thread, NULL);
    series_close(&file->series);
    free(file);
}
