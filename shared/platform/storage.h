/* The folder for what a user keeps, and careful writing in it. */
#pragma once
#include "shared/platform/file.h"

typedef enum { FOLDER_DATA, FOLDER_CONFIG, FOLDER_CACHE } FolderKind;

/* How much a cache may take. Less in a browser, where files are held in memory. */
extern const size_t STORAGE_CACHE_BYTES;

/* Where the system would have us keep such things, with a final slash. It may not exist. */
bool storage_users_folder(FolderKind kind, Path *folder, Error *error);
/* The same for `data_dir`, unless that is NULL. */
bool storage_folder(const char *data_dir, FolderKind kind, Path *folder, Error *error);
/* The path of a file in the data folder. Makes the folder, for its owner alone. */
bool storage_path(const char *data_dir, const char *name, Path *path, Error *error);
/* For its owner alone, unless it is there. */
bool storage_make_folder(const char *path, Error *error);

typedef enum { WRITE_REPLACING, WRITE_UNLESS_PRESENT } WriteMode;

/* Writes a file with mode 0600, all at once: nobody sees half of it, a failure leaves the old one,
 * and success survives a power cut. Finding a file already there is no error in either mode. */
bool storage_write(const char *path, Bytes contents, WriteMode mode, Error *error);
/* The same for a file that the user has named, which keeps its mode, its owner and its links.
 * Where that takes writing over it, a full disk still leaves the old one, but a crash may not. */
bool storage_export(const char *path, Bytes contents, Error *error);

/* Makes now the time of a file's last write, if it may. */
void storage_touch(const char *path);

/* A file, pipe or device that is written piece by piece. What it holds survives a power cut once
 * both its bytes and, if it is new, its name have been synced. These set errno if they fail. */
typedef struct OutputFile OutputFile;

/* Makes or empties it, or returns NULL: with EAGAIN, for a pipe that has no reader yet. */
OutputFile *storage_create(const char *path);
/* Writes and syncs. */
bool storage_append(OutputFile *file, Bytes contents);
bool storage_sync_name(const char *path);
/* Accepts NULL. */
void storage_close(OutputFile *file);

/* Whether an errno means that there is no room. */
bool storage_is_full(int cause);
