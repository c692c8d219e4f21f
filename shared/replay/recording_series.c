#include "shared/replay/recording_series.h"

#include <errno.h>
#include <string.h>

#include "shared/platform/folder.h"
#include "shared/replay/container.h"

enum { FILES_PER_BUDGET = 8 }; /* So that deleting one loses little. */

static bool is_stream(const char *path)
{
    return file_status(path).kind == FILE_SPECIAL;
}

static bool refuse_other(Error *error)
{
    errno = EEXIST;
    return FAIL(error,
                "it is not a replay that can be read, and is left as it is: move it away, or "
                "record to another file");
}

static bool blame_errno(Error *error)
{
    const int cause = errno;
    error_set(error, "%s", strerror(cause));
    errno = cause;
    return false;
}

bool series_check(const char *path, Error *error)
{
    return is_stream(path) || rotated_recordings_identify(path) != FOUND_OTHER ||
           refuse_other(error) || FAIL(error, "cannot record to %s: %s", path, error->text);
}

void series_close(Series *series)
{
    storage_close(series->file);
    series->file = NULL;
}

void series_stop(Series *series, const char *cause)
{
    series_close(series);
    if (strcmp(series->trouble.text, cause) != 0) {
        error_set(&series->trouble, "%s", cause);
        log_write(&series->log, LOG_ERROR, "%s: the recording has stopped%s: %s", series->path.text,
                  series->is_stream ? "" : ", and will be tried again at each new round", cause);
    }
}

static bool make_room(Series *series, int64_t bytes, Error *error)
{
    return rotated_recordings_trim(series->path.text, series->budget, bytes, &series->log,
                                   &series->earlier, error);
}

static bool set_aside(Series *series, Error *error)
{
    const Found found = rotated_recordings_identify(series->path.text);
    if (found == FOUND_OTHER) {
        return refuse_other(error);
    }
    return found == FOUND_NOTHING || rotated_recordings_add(series->path.text, &series->log, error);
}

/* A failure sets errno too. */
static bool begin(Series *series, Error *error)
{
    const char *path = series->path.text;
    Error untrimmed; /* The first write tries again, and reports it. */
    if (!series->is_stream) {
        if (!set_aside(series, error)) {
            return false;
        }
        make_room(series, 0, &untrimmed);
    }
    series->file = storage_create(path);
    Buffer start = { 0 };
    rotated_recordings_write_start(&start);
    const bool begun = (series->file && storage_append(series->file, buffer_bytes(&start)) &&
                        (series->is_stream || storage_sync_name(path))) ||
                       blame_errno(error);
    series->size = (int64_t)start.size;
    buffer_free(&start);
    return begun;
}

bool series_open(Series *series, const char *path, RecordBudget budget, Log log, Error *error)
{
    *series = (Series){ .budget = budget, .log = log, .is_stream = is_stream(path) };
    series->path = path_resolve(path); /* A link stays, and what it leads to is renamed. */
    const bool begun = begin(series, error);
    if (series->file) {
        const int cause = errno;
        series->path = path_resolve(path); /* It may have led nowhere until now. */
        errno = cause;
    }
    if (begun) {
        return true;
    }
    if (errno == EAGAIN && series->is_stream) {
        series->lacks_reader = true;
        log_write(&log, LOG_WARNING, "%s: the recording waits until the pipe has a reader", path);
        return true;
    }
    if (storage_is_full(errno)) {
        series_stop(series, error->text);
        return true;
    }
    series_close(series);
    return FAIL(error, "cannot record to %s: %s", path, error->text);
}

bool series_is_ready(Series *series)
{
    /* If the pipe was deleted, this would make or empty a plain file, and keep to no budget. */
    if (series->lacks_reader && !is_stream(series->path.text)) {
        return false;
    }
    Error error;
    if (series->lacks_reader && !begin(series, &error)) {
        if (errno == EAGAIN) {
            return false;
        }
        series_stop(series, error.text);
    }
    series->lacks_reader = false;
    return true;
}

static bool fits(Series *series, Error *error)
{
    if (series->is_stream || series->earlier + series->size <= series->budget.bytes) {
        return true;
    }
    return series->size <= series->budget.bytes
               ? make_room(series, series->size, error)
               : FAIL(error, "this round does not fit in record-budget");
}

void series_write(Series *series, Bytes entries)
{
    if (!series->file || entries.size == 0) {
        return;
    }
    Buffer block = { 0 };
    container_write_block(&block, entries);
    series->size += (int64_t)block.size;
    Error error;
    if (!fits(series, &error) ||
        !(storage_append(series->file, buffer_bytes(&block)) || blame_errno(&error))) {
        series_stop(series, error.text);
    } else if (series->trouble.text[0] != '\0') {
        series->trouble.text[0] = '\0';
        log_write(&series->log, LOG_INFO, "%s: the recording goes on", series->path.text);
    }
    buffer_free(&block);
}

bool series_wants_next(const Series *series)
{
    return !series->is_stream &&
           (!series->file || series->size >= series->budget.bytes / FILES_PER_BUDGET);
}

void series_begin_next(Series *series)
{
    series_close(series);
    Error error;
    if (!begin(series, &error)) {
        series_stop(series, error.text);
    }
}
