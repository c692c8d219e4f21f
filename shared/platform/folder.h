/* What a folder holds, and what is known of each file without opening it. */
#pragma once
#include <stdint.h>

typedef enum { FILE_MISSING, FILE_PLAIN, FILE_FOLDER, FILE_SPECIAL } FileKind;

/* Changes when the file is written to or replaced. All zero if there is no file. */
typedef struct FileStamp {
    uint64_t id; /* Tells it from the other files on its disk, whatever their names. */
    int64_t size;
    int64_t seconds, nanos; /* Of the last write. */
} FileStamp;

typedef struct FileStatus {
    FileKind kind;
    FileStamp stamp;
} FileStatus;

/* Of what the path leads to. */
FileStatus file_status(const char *path);
/* The same, but a symbolic link is FILE_SPECIAL, and is not followed. */
FileStatus file_own_status(const char *path);

typedef void FolderVisitor(void *context, const char *name);

/* Visits each name, in no order. A folder that cannot be read has none. */
void folder_list(const char *path, FolderVisitor *visit, void *context);
