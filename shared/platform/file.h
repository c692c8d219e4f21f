/* Whole files, and where the shipped ones are. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/base/error.h"

typedef struct Path {
    char text[4096];
} Path;

/* Reads at most `limit` bytes; a longer file is an error. On success the caller frees `out`. */
bool file_read(const char *path, size_t limit, Buffer *out, Error *error);
/* The same for a name that a stranger chose: never a device or a pipe, which might not end. */
bool file_read_plain(const char *path, size_t limit, Buffer *out, Error *error);
/* Reads the first `*size` bytes, and lowers that if there are fewer. A failure sets errno. */
bool file_read_start(const char *path, uint8_t *out, size_t *size);

/* A file's contents, however large, without reading what is not used. */
typedef struct MappedFile {
    Bytes bytes;
    Buffer copy; /* Holds them instead, if the file is small or cannot be mapped. */
} MappedFile;

/* A file of 64 MiB or more may grow meanwhile, but must not shrink. Unmap it either way. */
bool file_map(const char *path, MappedFile *out, Error *error);
void file_unmap(MappedFile *file);

bool file_exists(const char *path);

/* Each of these ends a folder's name. A slash does on every system. */
extern const char PATH_SEPARATORS[];
extern const char ASSETS_FROM_PROGRAM[];

/* The bytes that an absolute path starts from, as "/" or "C:\". 0 for a relative one. */
size_t path_root_size(const char *path);
/* What follows its last folder. */
const char *path_name(const char *path);
/* The folder that a path is in, with a final slash. */
Path path_folder(const char *path);
/* What a symbolic link leads to, or else the path as it is. */
Path path_resolve(const char *path);
/* From the root, and the same however the file was named. The path as it is, if there is no file.
 */
Path path_absolute(const char *path);

/* A file in the running program's folder, whatever the working directory. */
Path path_beside_program(const char *name);
/* A shipped file, such as path_of_asset("sprites/blupi.png"). */
Path path_of_asset(const char *format, ...) PRINTF_LIKE(1);
