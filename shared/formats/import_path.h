/* Finds a file that a world file names. The name is a stranger's, so read it with file_read_plain.
 */
#pragma once
#include "shared/formats/warnings.h"
#include "shared/platform/file.h"

/* `name` counts from the folder of `importer`, and may have backslashes. If nothing has exactly
 * that name, a file in the same folder that differs only in letter case will do, as on Windows.
 * Failing that, so will one beside the importer, as files that are sent or dropped lose their
 * folders. */
bool import_file_find(const char *importer, const char *name, Path *path, Warnings *warnings,
                      Error *error);
