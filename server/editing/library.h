/* The player's own worlds: the folder `worlds` in the data folder. It needs no server, and any
 * thread may call it. `data_dir` is as for storage_path. */
#pragma once
#include "server/editing/file_name.h"
#include "shared/platform/folder.h"
#include "shared/platform/storage.h"
#include "shared/sim/world.h"

typedef struct LibraryWorld {
    char name[LIBRARY_NAME_BYTES]; /* The file's, without `.world`. */
    char title[WORLD_NAME_BYTES];
    Path path;
    FileStamp stamp;
} LibraryWorld;

/* The latest first. */
typedef struct LibraryList {
    LibraryWorld *items; /* The caller frees it. */
    uint32_t count;
} LibraryList;

typedef enum {
    NAME_FREE,
    NAME_SAVED,   /* A world that the editor saved has it, and would be replaced. */
    NAME_REFUSED, /* It is no name for a file, or belongs to one that is never replaced. */
} NameStanding;

/* With a final slash. It may not exist. */
bool library_folder(const char *data_dir, Path *folder, Error *error);
/* Reads only the start of each file. */
LibraryList library_list(const char *data_dir);
/* By the file's name, in any letter case if there is no exact match. */
bool library_find(const char *data_dir, const char *name, Path *path);

/* What saving under that name would do. The error says why it is refused. */
NameStanding library_check_name(const char *data_dir, const char *name, Error *error);
/* Writes `.world` text as NAME.world, all at once and durably, under a first line that seals it.
 * Only a file whose seal is unbroken is ever replaced, and only by one that loads. */
bool library_save(const char *data_dir, const char *name, Bytes text, Path *path, Error *error);
