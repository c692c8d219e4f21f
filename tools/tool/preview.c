#include "tools/preview/preview.h"

#include <string.h>

#include "shared/base/ascii.h"
#include "shared/formats/world_file.h"
#include "tools/tool/commands.h"

ExitStatus command_preview(int argc, char *const *argv)
{
    const Command command = {
        .program = "blupi-tool preview",
        .usage = "WORLD OUT.png",
        .about = "Draws a whole world, with its objects, their routes and the spawn. It needs no\n"
                 "display. X runs to the right, and Z away from the viewer.",
        .min_arguments = 2,
        .max_arguments = 2,
    };
    Words words;
    ExitStatus status = STATUS_OK;
    if (!options_parse(&command, argc, argv, &words, &status)) {
        return status;
    }
    /* Also keeps a slip of the hand from overwriting a world. */
    const char *extension = strrchr(words.items[1], '.');
    if (!extension || !ascii_same(extension, ".png")) {
        return options_wrong_call(command.program, "the picture's name must end in .png");
    }
    Error error;
    Image picture = { 0 };
    World *world = world_load_aloud(words.items[0], &error);
    if (!world || !preview_draw(world, &picture, &error) ||
        !image_save(&picture, words.items[1], &error)) {
        status = options_failure(command.program, &error);
    }
    image_free(&picture);
    world_destroy(world);
    return status;
}
