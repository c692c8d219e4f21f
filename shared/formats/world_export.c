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

World *world_read_back(const char *path, Bytes file, Error *error)
{
    if (file.size > MAX_FILE_BYTES) {
        error_set(error, "%s would pass the limit of %d MiB", path, MAX_FILE_BYTES >> 20);
        return NULL;
    }
    Warnings ignored;
    World *world = world_parse(path, file, &ignored, error);
    if (!world) {
        error_set(error, "the result could not be loaded again: %s", error->text);
    }
    return world;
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
    World *copy = world_read_back(path, buffer_bytes(out), error);
    if (!copy) {
        return false;
    }
    losses->count = 0;
    world_compare(world, copy, losses);
    world_destroy(copy);
    return true;
}
