/* Finds and reads a file that a world file names. The name is a stranger's, so it is not trusted.
 */
#pragma once
#include "shared/platform/file.h"

/* `name` counts from the folder of `importer`, and may have backslashes. If nothing has exactly
 * that name, a file in the same folder that differs only in letter case will do, as on Windows. */
bool import_file_find(const char *importer, const char *name, Path *path, Error *error);
/* Reads a plain file of at most `limit` bytes: never a device or a pipe, which might not end. On
 * success the caller frees `out`. */
bool import_file_read(const char *path, size_t limit, Buffer *out, Error *error);
