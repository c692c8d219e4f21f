#include <stdio.h>
#include <string.h>

#include "shared/base/json.h"
#include "shared/base/memory.h"
#include "tools/tool/commands.h"

static const char PROGRAM[] = "blupi-tool";

static const struct {
    const char *name;
    ExitStatus (*run)(int argc, char *const *argv);
} COMMANDS[] = {
    { "convert", command_convert }, { "ctl", command_ctl },     { "info", command_info },
    { "move", command_move },       { "names", command_names }, { "preview", command_preview },
    { "replay", command_replay },   { "solve", command_solve },
};

static const Command OVERVIEW = {
    .program = PROGRAM,
    .usage = "COMMAND ...",
    .about =
        "Works with worlds and servers. 'blupi-tool COMMAND --help' says more.\n\n"
        "Commands:\n"
        "  convert WORLD OUT      Write a world as a .world or .vwr file\n"
        "  ctl COMMAND...         Send a command to a running server\n"
        "  info WORLD             Describe a world\n"
        "  move WORLD SCRIPT      Play a script, and print the player's state on each tick\n"
        "  names                  List the shipped worlds, the blocks and the objects\n"
        "  preview WORLD OUT.png  Draw a picture of a world\n"
        "  replay verify FILE     Check that a recording is what the rules give\n"
        "  solve WORLD            Search for a way to finish a world, and print it as a script",
    .min_arguments = 1,
    .max_arguments = MAX_WORDS,
};

int main(int argc, char **argv)
{
    Error error;
    for (size_t i = 0; argc > 1 && i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(argv[1], COMMANDS[i].name) == 0) {
            const ExitStatus status = COMMANDS[i].run(argc - 1, argv + 1);
            return (int)(results_flush(stdout, &error) ? status : options_failure(PROGRAM, &error));
        }
    }
    Words arguments;
    ExitStatus status = STATUS_OK;
    if (options_parse(&OVERVIEW, argc > 2 ? 2 : argc, argv, &arguments, &status)) {
        error_set(&error, "unknown command '%s'", argv[1]);
        status = options_wrong_call(PROGRAM, error.text);
    }
    return (int)status;
}
