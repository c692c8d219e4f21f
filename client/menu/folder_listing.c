#include "client/menu/folder_listing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/ascii.h"
#include "shared/base/memory.h"
#include "shared/platform/file.h"
#include "shared/platform/folder.h"

typedef struct Reading {
    Path folder;
    FolderListing listing;
} Reading;

static void add_entry(void *context, const char *name)
{
    Reading *reading = context;
    FolderListing *listing = &reading->listing;
    listing->readable = true;
    Path path;
    const int size = snprintf(path.text, sizeof path.text, "%s/%s", reading->folder.text, name);
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0 || (size_t)size >= sizeof path.text) {
        return;
    }
    const FileKind kind = file_status(path.text).kind;
    if (kind == FILE_PLAIN || kind == FILE_FOLDER) {
        const size_t bytes = strlen(name) + 1;
        listing->entries = memory_grow(listing->entries, listing->count, sizeof(FolderEntry));
        listing->entries[listing->count++] =
            (FolderEntry){ memcpy(memory_new(bytes, 1), name, bytes), kind == FILE_FOLDER };
    }
}

static int compare_entries(const void *left, const void *right)
{
    const FolderEntry *a = left;
    const FolderEntry *b = right;
    if (a->is_folder != b->is_folder) {
        return b->is_folder - a->is_folder;
    }
    size_t i = 0;
    while (a->name[i] != '\0' && ascii_lower(a->name[i]) == ascii_lower(b->name[i])) {
        i++;
    }
    const int order = (uint8_t)ascii_lower(a->name[i]) - (uint8_t)ascii_lower(b->name[i]);
    return order != 0 ? order : strcmp(a->name, b->name);
}

static void read_folder(void *context)
{
    Reading *reading = context;
    folder_list(reading->folder.text, add_entry, reading);
    if (reading->listing.count > 0) {
        qsort(reading->listing.entries, reading->listing.count, sizeof(FolderEntry),
              compare_entries);
    }
}

static void free_reading(void *context)
{
    Reading *reading = context;
    for (size_t i = 0; i < reading->listing.count; i++) {
        free(reading->listing.entries[i].name);
    }
    free(reading->listing.entries);
    free(reading);
}

Task *folder_listing_start(const char *folder)
{
    Reading *reading = memory_new(1, sizeof *reading);
    snprintf(reading->folder.text, sizeof reading->folder.text, "%s", folder);
    return task_start(read_folder, free_reading, reading);
}

const FolderListing *folder_listing_result(Task *task)
{
    const Reading *reading = task_result(task);
    return reading ? &reading->listing : NULL;
}
