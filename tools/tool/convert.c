#include <stdio.h>

#include "shared/formats/world_export.h"
#include "shared/formats/world_file.h"
#include "shared/platform/storage.h"
#include "tools/tool/commands.h"

static bool convert(const char *source, const char *path, ExportFormat format, Error *error)
{
    World *world = world_load_aloud(source, error);
    Buffer file = { 0 };
    Warnings losses;
    const bool good = world && world_export(world, format, path, &file, &losses, error) &&
                      storage_export(path, buffer_bytes(&file), error);
    for (uint32_t i = 0; good && i < losses.count; i++) {
        fprintf(stderr, "%s: warning: this format cannot hold it all: %s\n", path, losses.items[i]);
    }
    buffer_free(&file);
    world_destroy(world);
    return good;
}

ExitStatus command_convert(int argc, char *const *argv)
{
    const Command command = {
        .program = "blupi-tool convert",
        .usage = "WORLD OUT",
        .about = "Writes a world as a .world or .vwr file, as OUT's extension says, and warns of\n"
                 "whatever that format cannot hold.",
        .min_arguments = 2,
        .max_arguments = 2,
    };
    Words paths;
    ExitStatus status = STATUS_OK;
    if (!options_parse(&command, argc, argv, &paths, &status)) {
        return status;
    }
    ExportFormat format = EXPORT_WORLD;
    if (!export_format_of_path(paths.items[1], &format)) {
        return options_wrong_call(command.program, "OUT must end in .world or .vwr");
    }
    Error error;
    return convert(paths.items[0], paths.items[1], format, &error)
               ? STATUS_OK
               : options_failure(command.program, &error);
}
