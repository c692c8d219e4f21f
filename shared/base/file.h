/* Whole files, and where the shipped ones are. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/base/error.h"

typedef struct Path {
    char text[4096];
} Path;

/* Reads at most `limit` bytes; a longer file is an error. On success the caller frees `out`. */
bool file_read(const char *path, size_t limit, Buffer *out, Error *error);
bool file_exists(const char *path);

/* A file in the running program's folder, whatever the working directory. */
Path path_beside_program(const char *name);
/* A shipped file, such as path_of_asset("sprites/blupi.png"). */
Path path_of_asset(const char *format, ...) PRINTF_LIKE(1);
