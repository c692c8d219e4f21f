#include "shared/replay/rotated_recordings.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/platform/folder.h"
#include "shared/replay/container.h"
#include "shared/replay/entry.h"

enum {
    START_BYTES = 256, /* Enough for the header and the note. */
    MAX_DIGITS = 15,
    LEAST_FILE_BYTES = 4096, /* What even the smallest takes of the disk. */
};

/* Files hold it, so it must never change. */
static const char MARK[] = "record-budget";

typedef struct Earlier {
    int64_t number;
    FileStatus status;
} Earlier;

typedef struct RecordingList {
    const char *path;
    Earlier *files;
    uint32_t count;
} RecordingList;

static Buffer mark(void)
{
    Entry note = { .type = ENTRY_NOTE };
    memcpy(note.text, MARK, sizeof MARK);
    Buffer entries = { 0 };
    Buffer scratch = { 0 };
    entry_append(&note, &entries, &scratch);
    buffer_free(&scratch);
    return entries;
}

void rotated_recordings_write_start(Buffer *out)
{
    Buffer entries = mark();
    container_write_header(out);
    container_write_block(out, buffer_bytes(&entries));
    buffer_free(&entries);
}

Found rotated_recordings_identify(const char *path)
{
    uint8_t start[START_BYTES];
    Bytes file = { start, sizeof start };
    if (!file_read_start(path, start, &file.size)) {
        return errno == ENOENT ? FOUND_NOTHING : FOUND_OTHER;
    }
    if (container_is_cut_header(file)) {
        return FOUND_NOTHING;
    }
    if (!container_is_replay(file)) {
        return FOUND_OTHER;
    }
    Error later;
    Buffer first = { 0 };
    Buffer note = mark();
    const bool marked = container_read_header(&file, &later) &&
                        container_read_block(&file, &first) == BLOCK_READ &&
                        first.size == note.size && memcmp(first.data, note.data, note.size) == 0;
    buffer_free(&first);
    buffer_free(&note);
    return marked ? FOUND_BUDGETED : FOUND_REPLAY;
}

static Path path_of(const char *path, int64_t number)
{
    Path earlier;
    snprintf(earlier.text, sizeof earlier.text, "%.4000s.%lld", path, (long long)number);
    return earlier;
}

static void add_if_numbered(void *context, const char *name)
{
    RecordingList *listing = context;
    const char *stem = path_name(listing->path);
    const size_t size = strlen(stem);
    if (strncmp(name, stem, size) != 0 || name[size] != '.') {
        return;
    }
    const char *digits = name + size + 1;
    const size_t count = strspn(digits, "0123456789");
    if (count == 0 || count > MAX_DIGITS || digits[count] != '\0' || digits[0] == '0') {
        return;
    }
    const int64_t number = strtoll(digits, NULL, 10);
    const Earlier file = { number, file_own_status(path_of(listing->path, number).text) };
    if (file.status.kind != FILE_MISSING) {
        listing->files = memory_grow(listing->files, listing->count, sizeof file);
        listing->files[listing->count++] = file;
    }
}

/* Everything with such a name, whatever it is. The caller frees the files. */
static RecordingList list(const char *path)
{
    RecordingList listing = { .path = path };
    folder_list(path_folder(path).text, add_if_numbered, &listing);
    return listing;
}

bool rotated_recordings_add(const char *path, const Log *log, Error *error)
{
    const RecordingList listing = list(path);
    int64_t last = 0;
    for (uint32_t i = 0; i < listing.count; i++) {
        last = listing.files[i].number > last ? listing.files[i].number : last;
    }
    free(listing.files);
    Path kept;
    do { /* The folder may be one that cannot be listed. */
        kept = path_of(path, ++last);
    } while (file_own_status(kept.text).kind != FILE_MISSING);
    if (rename(path, kept.text) != 0) {
        const int cause = errno;
        error_set(error, "cannot rename it: %s", strerror(cause));
        errno = cause;
        return false;
    }
    log_write(log, LOG_INFO, "the recording in %s is now %s", path, kept.text);
    return true;
}

/* By date first: release 0.1.0 filled gaps in the numbers. */
static int compare_ages(const void *left, const void *right)
{
    const Earlier *a = left;
    const Earlier *b = right;
    const int64_t since = a->status.stamp.seconds - b->status.stamp.seconds;
    const int64_t order = since != 0 ? since : a->number - b->number;
    return (order > 0) - (order < 0);
}

static int64_t size_of(const Earlier *file)
{
    return file->status.stamp.size > LEAST_FILE_BYTES ? file->status.stamp.size : LEAST_FILE_BYTES;
}

bool rotated_recordings_trim(const char *path, RecordBudget budget, int64_t room, const Log *log,
                             int64_t *used, Error *error)
{
    const RecordingList listing = list(path);
    uint32_t count = 0;
    *used = 0;
    for (uint32_t i = 0; i < listing.count; i++) {
        const Earlier file = listing.files[i];
        const Found found = file.status.kind == FILE_PLAIN
                                ? rotated_recordings_identify(path_of(path, file.number).text)
                                : FOUND_OTHER;
        if (found == FOUND_BUDGETED || (found == FOUND_REPLAY && budget.chosen)) {
            listing.files[count++] = file;
            *used += size_of(&file);
        }
    }
    if (count > 0) {
        qsort(listing.files, count, sizeof *listing.files, compare_ages);
    }
    bool good = true;
    for (uint32_t i = 0; good && i < count && budget.bytes < *used + room; i++) {
        const Path oldest = path_of(path, listing.files[i].number);
        good = remove(oldest.text) == 0 || errno == ENOENT ||
               FAIL(error, "cannot delete %s: %s", oldest.text, strerror(errno));
        if (good) {
            log_write(log, LOG_INFO, "deleted %s, to keep within record-budget", oldest.text);
            *used -= size_of(&listing.files[i]);
        }
    }
    free(listing.files);
    return good;
}
