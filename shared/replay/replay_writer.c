#include "shared/replay/replay_writer.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/platform/clock.h"
#include "shared/platform/worker.h"
#include "shared/replay/container.h"

static const Nanos READER_POLL_TIME = SECOND / 5;

/* What there is to know about the entries in the queue. */
typedef struct Marks {
    bool has_cut;
    size_t cut;      /* Where in them the next file begins. */
    bool overflowed; /* What came after them is lost. */
} Marks;

struct ReplayWriter {
    Series series; /* The thread's own. */

    Worker worker; /* Its queue holds entries, and its lock guards the rest. */
    Marks marks;
    bool wants_cut;
};

static void write_entries(Series *series, Bytes entries, Marks marks)
{
    if (marks.has_cut) {
        series_write(series, (Bytes){ entries.data, marks.cut });
        series_begin_next(series);
        entries = (Bytes){ entries.data + marks.cut, entries.size - marks.cut };
    }
    series_write(series, entries);
    if (marks.overflowed) {
        series_stop(series, "the disk cannot keep up");
    }
}

static Nanos write_waiting(void *context, bool closing)
{
    ReplayWriter *file = context;
    if (!series_is_ready(&file->series)) { /* The queue keeps the start for it. */
        if (!closing) {
            return clock_now() + READER_POLL_TIME;
        }
        series_stop(&file->series, "the pipe never had a reader");
    }
    mutex_lock(file->worker.lock);
    Buffer entries = worker_take_all(&file->worker);
    const Marks marks = file->marks;
    file->marks = (Marks){ .has_cut = false };
    mutex_unlock(file->worker.lock);
    if (entries.size > 0 || marks.has_cut || marks.overflowed) {
        write_entries(&file->series, buffer_bytes(&entries), marks);
        mutex_lock(file->worker.lock);
        file->wants_cut = series_wants_next(&file->series) && !file->marks.has_cut;
        mutex_unlock(file->worker.lock);
    }
    buffer_free(&entries);
    return NO_DEADLINE;
}

static void take(void *context, Bytes entries)
{
    ReplayWriter *file = context;
    mutex_lock(file->worker.lock);
    if (!file->marks.overflowed) {
        file->marks.overflowed =
            !worker_post(&file->worker, entries.data, entries.size, POST_IF_ROOM);
    }
    mutex_unlock(file->worker.lock);
}

static bool cut(void *context, Bytes ending)
{
    ReplayWriter *file = context;
    mutex_lock(file->worker.lock);
    const bool wanted = file->wants_cut && !file->marks.overflowed;
    if (wanted) {
        worker_post(&file->worker, ending.data, ending.size, POST_ALWAYS);
        file->marks.cut = worker_waiting(&file->worker).size;
        file->marks.has_cut = true;
        file->wants_cut = false;
    }
    mutex_unlock(file->worker.lock);
    return wanted;
}

Recorder *replay_writer_recorder(ReplayWriter *file)
{
    return recorder_create_in_parts((BlockSink){ take, file }, cut);
}

ReplayWriter *replay_writer_open(const char *path, RecordBudget budget, Log log, Error *error)
{
    ReplayWriter *file = memory_new(1, sizeof *file);
    if (!series_open(&file->series, path, budget, log, error)) {
        free(file);
        return NULL;
    }
    file->wants_cut = !file->series.file && series_wants_next(&file->series);
    worker_init(&file->worker, MAX_BLOCK_BYTES);
    if (worker_start(&file->worker, write_waiting, file)) {
        return file;
    }
    error_set(error, "cannot record to %s: %s", path, strerror(errno));
    replay_writer_close(file);
    return NULL;
}

void replay_writer_close(ReplayWriter *file)
{
    if (!file) {
        return;
    }
    worker_close(&file->worker);
    series_close(&file->series);
    free(file);
}
