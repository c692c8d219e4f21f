#include "server/editing/library.h"

#include <errno.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/ascii.h"
#include "shared/base/line_reader.h"
#include "shared/base/memory.h"
#include "shared/base/unicode_text.h"
#include "shared/formats/world_export.h"
#include "shared/platform/durable_file.h"

#define PLACE "worlds/"
#define ENDING ".world"
#define SEAL_WORDS "# Saved by the editor, which never replaces a file changed by hand. Seal: "

enum {
    SEAL_HASH_BYTES = 16,
    SEAL_BYTES = sizeof SEAL_WORDS + (size_t)2 * SEAL_HASH_BYTES, /* With its newline. */
    TITLE_SEARCH_BYTES = 8192,
};

typedef struct Seal {
    char text[SEAL_BYTES + 1];
} Seal;

static Seal seal_of(Bytes text)
{
    uint8_t hash[SEAL_HASH_BYTES];
    char digits[2 * SEAL_HASH_BYTES + 1];
    crypto_generichash(hash, sizeof hash, text.data, text.size, NULL, 0);
    Seal seal;
    snprintf(seal.text, sizeof seal.text, SEAL_WORDS "%s\n",
             sodium_bin2hex(digits, sizeof digits, hash, sizeof hash));
    return seal;
}

static bool is_sealed(Bytes file)
{
    return file.size >= SEAL_BYTES &&
           memcmp(file.data,
                  seal_of((Bytes){ file.data + SEAL_BYTES, file.size - SEAL_BYTES }).text,
                  SEAL_BYTES) == 0;
}

bool library_folder(const char *data_dir, Path *folder, Error *error)
{
    return file_name_path(data_dir, PLACE, "", "", folder, error);
}

static void read_title(LibraryWorld *world)
{
    text_clean_string(world->title, sizeof world->title, world->name);
    uint8_t start[TITLE_SEARCH_BYTES];
    size_t size = sizeof start;
    if (!file_read_start(world->path.text, start, &size)) {
        return;
    }
    Error ignored; /* It is reported if the world is opened. */
    Lines lines;
    lines_open(&lines, world->path.text, (Bytes){ start, size }, &ignored);
    while (lines_next(&lines)) {
        if (lines_take(&lines, "name")) {
            text_clean_string(world->title, sizeof world->title, lines_rest(&lines, "the name"));
        }
    }
    lines_close(&lines);
}

typedef struct LibraryScan {
    const char *data_dir;
    LibraryList list;
} LibraryScan;

static void list_file(void *context, const char *file)
{
    LibraryScan *listing = context;
    LibraryWorld world = { .name = "" };
    Error ignored;
    if (file[0] == '.' || !file_name_stem(file, ENDING, world.name) ||
        !file_name_path(listing->data_dir, PLACE, file, "", &world.path, &ignored)) {
        return;
    }
    const FileStatus status = file_status(world.path.text);
    if (status.kind == FILE_PLAIN) {
        LibraryList *list = &listing->list;
        world.stamp = status.stamp;
        read_title(&world);
        list->items = memory_grow(list->items, list->count, sizeof world);
        list->items[list->count++] = world;
    }
}

static int latest_first(const void *first, const void *second)
{
    const LibraryWorld *a = first;
    const LibraryWorld *b = second;
    if (a->stamp.seconds != b->stamp.seconds) {
        return a->stamp.seconds < b->stamp.seconds ? 1 : -1;
    }
    return strcmp(a->name, b->name);
}

LibraryList library_list(const char *data_dir)
{
    LibraryScan listing = { .data_dir = data_dir };
    Path folder;
    Error ignored;
    if (library_folder(data_dir, &folder, &ignored)) {
        folder_list(folder.text, list_file, &listing);
    }
    if (listing.list.count > 0) {
        qsort(listing.list.items, listing.list.count, sizeof(LibraryWorld), latest_first);
    }
    return listing.list;
}

/* The name may be given with its ending. */
static bool path_of(const char *data_dir, const char *name, Path *path, Error *error)
{
    char stem[LIBRARY_NAME_BYTES];
    name = file_name_stem(name, ENDING, stem) ? stem : name;
    return file_name_check(name, error) &&
           file_name_path(data_dir, PLACE, name, ENDING, path, error);
}

bool library_find(const char *data_dir, const char *name, Path *path)
{
    Error ignored;
    if (!path_of(data_dir, name, path, &ignored)) {
        return false;
    }
    bool found = file_status(path->text).kind == FILE_PLAIN;
    const LibraryList list = found ? (LibraryList){ 0 } : library_list(data_dir);
    for (uint32_t i = 0; i < list.count && !found; i++) {
        found = ascii_same(list.items[i].path.text, path->text);
        *path = found ? list.items[i].path : *path;
    }
    free(list.items);
    return found;
}

/* It asks the file system what has that name, and so holds wherever letter case is ignored. */
static NameStanding standing_of(const char *path, Error *error)
{
    const FileKind kind = file_own_status(path).kind;
    if (kind == FILE_MISSING) {
        return NAME_FREE;
    }
    if (kind != FILE_PLAIN) {
        error_set(error, "%s is a link or a folder, and is never replaced: choose another name",
                  path);
        return NAME_REFUSED;
    }
    MappedFile file = { 0 };
    const bool ours = file_map(path, &file, error) &&
                      (is_sealed(file.bytes) ||
                       FAIL(error,
                            "%s was written or changed by hand, and is never overwritten: choose "
                            "another name",
                            path));
    file_unmap(&file);
    return ours ? NAME_SAVED : NAME_REFUSED;
}

NameStanding library_check_name(const char *data_dir, const char *name, Error *error)
{
    Path path;
    return path_of(data_dir, name, &path, error) ? standing_of(path.text, error) : NAME_REFUSED;
}

/* Only what will load again: a document may hold more than a file can. */
static bool write_sealed(const char *spare, const char *path, Bytes text, Error *error)
{
    Buffer sealed = { 0 };
    buffer_append(&sealed, seal_of(text).text, SEAL_BYTES);
    buffer_append(&sealed, text.data, text.size);
    World *copy = world_read_back(path, buffer_bytes(&sealed), error);
    DurableFile *file = copy ? durable_open(spare, error) : NULL;
    const bool written = file && durable_write(file, 0, buffer_bytes(&sealed), error);
    durable_close(file);
    world_destroy(copy);
    buffer_free(&sealed);
    return written || FAIL(error, "nothing was saved: %s", error->text);
}

/* The lock lets every save use one spare name, so that those cut short do not pile up. */
bool library_save(const char *data_dir, const char *name, Bytes text, Path *path, Error *error)
{
    Path lock_path;
    Path spare;
    if (!path_of(data_dir, name, path, error) || !file_name_make_place(data_dir, PLACE, error) ||
        !storage_path(data_dir, PLACE ".lock", &lock_path, error) ||
        !storage_path(data_dir, PLACE ".saving", &spare, error)) {
        return false;
    }
    bool busy = false;
    FileLock *lock = file_lock_take(lock_path.text, &busy, error);
    if (!lock) {
        return busy && FAIL(error, "another game is saving a world: try again");
    }
    const bool saved = standing_of(path->text, error) != NAME_REFUSED &&
                       durable_remove(spare.text, error) &&
                       write_sealed(spare.text, path->text, text, error) &&
                       standing_of(path->text, error) != NAME_REFUSED && /* Writing took time. */
                       durable_rename(spare.text, path->text, error) &&
                       (storage_sync_name(path->text) ||
                        FAIL(error, "cannot write %s: %s", path->text, strerror(errno)));
    Error ignored;
    durable_remove(spare.text, &ignored);
    file_lock_release(lock);
    return saved;
}
