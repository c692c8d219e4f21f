#include "server/editing/draft_folder.h"

#include <stdlib.h>
#include <string.h>

#include "server/editing/draft_journal_record.h"
#include "server/editing/journal.h"
#include "shared/base/memory.h"
#include "shared/base/unicode_text.h"

typedef struct DraftScan {
    const char *data_dir;
    DraftList list;
    Unpacker unpacker;
    Authors authors;
} DraftScan;

static void summarise(DraftScan *listing, const Path *path, DraftSummary *summary)
{
    Buffer file = { 0 };
    Error ignored;
    JournalReader reader;
    DraftLabel label = { .id = 0 };
    DraftRecord record = { .label = &label, .authors = &listing->authors };
    bool good = file_read_plain(path->text, MAX_DRAFT_BYTES, &file, &ignored) &&
                journal_read(&reader, buffer_bytes(&file), &ignored);
    for (Bytes bytes; good && journal_next(&reader, &bytes);) {
        good = draft_record_read(&record, &listing->unpacker, bytes);
    }
    buffer_free(&file);
    text_clean_string(summary->title, sizeof summary->title,
                      label.title[0] ? label.title : summary->name);
    memcpy(summary->saved_as, label.saved_as, sizeof summary->saved_as);
    summary->source = label.source;
    summary->unsaved = good && record.sequence != label.saved_at;
    summary->unreadable = !good;
}

static void list_file(void *context, const char *file)
{
    DraftScan *listing = context;
    DraftSummary summary = { .name = "" };
    Path path;
    Error ignored;
    if (file_name_stem(file, DRAFT_ENDING, summary.name) &&
        file_name_path(listing->data_dir, DRAFTS_PLACE, file, "", &path, &ignored)) {
        DraftList *list = &listing->list;
        summary.changed = file_status(path.text).stamp.seconds;
        summarise(listing, &path, &summary);
        list->items = memory_grow(list->items, list->count, sizeof summary);
        list->items[list->count++] = summary;
    }
}

static int latest_first(const void *first, const void *second)
{
    const DraftSummary *a = first;
    const DraftSummary *b = second;
    if (a->changed != b->changed) {
        return a->changed < b->changed ? 1 : -1;
    }
    return strcmp(a->name, b->name);
}

DraftList drafts_list(const char *data_dir)
{
    Path folder;
    Error ignored;
    if (!file_name_path(data_dir, DRAFTS_PLACE, "", "", &folder, &ignored)) {
        return (DraftList){ 0 };
    }
    DraftScan *listing = memory_new(1, sizeof *listing);
    listing->data_dir = data_dir;
    unpacker_init(&listing->unpacker);
    folder_list(folder.text, list_file, listing);
    const DraftList list = listing->list;
    unpacker_free(&listing->unpacker);
    free(listing);
    if (list.count > 0) {
        qsort(list.items, list.count, sizeof *list.items, latest_first);
    }
    return list;
}

FileLock *drafts_lock(const char *data_dir, const char *name, Error *error)
{
    Path path;
    if (!file_name_check(name, error) || !file_name_make_place(data_dir, DRAFTS_PLACE, error) ||
        !file_name_path(data_dir, DRAFTS_PLACE, name, ".lock", &path, error)) {
        return NULL;
    }
    bool busy = false;
    FileLock *lock = file_lock_take(path.text, &busy, error);
    if (busy) {
        error_set(error, "another game is building on the draft %s in %s: join it, or end it", name,
                  path_folder(path.text).text);
    }
    return lock;
}

bool drafts_discard(const char *data_dir, const char *name, Error *error)
{
    Journal journal = { .size = 0 };
    FileLock *lock = drafts_lock(data_dir, name, error);
    const bool removed =
        lock && file_name_path(data_dir, DRAFTS_PLACE, name, DRAFT_ENDING, &journal.path, error) &&
        journal_remove(&journal, error);
    file_lock_release(lock);
    return removed;
}
