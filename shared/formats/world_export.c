#include "shared/formats/world_export.h"

#include <string.h>

#include "shared/base/ascii.h"
#include "shared/formats/vwr.h"
#include "shared/formats/world_compare.h"
#include "shared/formats/world_file.h"
#include "shared/formats/world_text.h"

bool export_format_of_path(const char *path, ExportFormat *format)
{
    static const char *const EXTENSIONS[EXPORT_FORMAT_COUNT] = { ".world", ".vwr" };
    const char *dot = strrchr(path, '.');
    for (*format = 0; dot && *format < EXPORT_FORMAT_COUNT; (*format)++) {
        if (ascii_same(dot, EXTENSIONS[*format])) {
            return true;
        }
    }
    return false;
}

bool world_export(const World *world, ExportFormat format, const char *path, Buffer *out,
                  Warnings *losses, Error *error)
{
    *out = (Buffer){ 0 };
    if (format == EXPORT_WORLD) {
        world_text_write(world, out);
    } else if (!vwr_write(world, out, error)) {
        return false;
    }
    if (out->size > MAX_FILE_BYTES) {
        return FAIL(error, "%s would pass the limit of %d MiB", path, MAX_FILE_BYTES >> 20);
    }
    World *copy = world_parse(path, buffer_bytes(out), losses, error);
    if (!copy) {
        return FAIL(error, "the result could not be loaded again: %s", error->text);
    }
    losses->count = 0;
    world_compare(world, copy, losses);
    world_destroy(copy);
    return true;
}
