/* What a folder holds, read in the background, since a large or distant one can take seconds. */
#pragma once
#include <stdbool.h>
#include <stddef.h>

#include "shared/platform/task.h"

typedef struct FolderEntry {
    char *name; /* As the system has it, which may be any bytes. */
    bool is_folder;
} FolderEntry;

/* Folders come first, and then by name. Devices and pipes are left out. */
typedef struct FolderListing {
    FolderEntry *entries;
    size_t count;
    bool readable;
} FolderListing;

/* End it with task_drop, which frees the listing too. */
Task *folder_listing_start(const char *folder);
/* NULL until it has been read. */
const FolderListing *folder_listing_result(Task *task);
