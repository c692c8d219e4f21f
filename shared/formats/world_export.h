/* Turns a world into the bytes of a file. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/formats/warnings.h"
#include "shared/sim/world.h"

typedef enum { EXPORT_WORLD, EXPORT_VWR, EXPORT_FORMAT_COUNT } ExportFormat;

/* Goes by the extension, in any letter case. */
bool export_format_of_path(const char *path, ExportFormat *format);
/* What loading a file would give, before it is written. NULL if it would not load. */
World *world_read_back(const char *path, Bytes file, Error *error);
/* `losses` is set to what the format could not hold. `path` is where the bytes are to go, and may
 * give the world its name. The caller frees `out`, whether or not this succeeds. */
bool world_export(const World *world, ExportFormat format, const char *path, Buffer *out,
                  Warnings *losses, Error *error);
