/* The folder for what a user keeps, and careful writing in it. */
#pragma once
#include "shared/base/file.h"

typedef enum { FOLDER_DATA, FOLDER_CONFIG } FolderKind;

/* `data_dir` or, if that is NULL, the user's XDG folder, with a final slash. It may not exist. */
bool storage_folder(const char *data_dir, FolderKind kind, Path *folder, Error *error);
/* The path of a file in the data folder. Makes the folder, for its owner alone. */
bool storage_path(const char *data_dir, const char *name, Path *path, Error *error);

typedef enum { WRITE_REPLACING, WRITE_UNLESS_PRESENT } WriteMode;

/* Writes a file with mode 0600, all at once: nobody sees half of it, and a crash leaves the old
 * one. Finding a file already there is no error in either mode. */
bool storage_write(const char *path, Bytes contents, WriteMode mode, Error *error);
