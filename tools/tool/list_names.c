#include <stdio.h>

#include "shared/formats/shipped_worlds.h"
#include "shared/sim/block.h"
#include "shared/sim/object_kinds.h"
#include "tools/tool/commands.h"

ExitStatus command_names(int argc, char *const *argv)
{
    const Command command = {
        .program = "blupi-tool names",
        .usage = "",
        .about = "Lists the shipped worlds, the named blocks with their ids, and the objects.",
    };
    Words arguments;
    ExitStatus status = STATUS_OK;
    if (!options_parse(&command, argc, argv, &arguments, &status)) {
        return status;
    }
    Error error;
    ShippedWorlds shipped;
    if (!shipped_worlds_all(&shipped, &error)) {
        return options_failure(command.program, &error);
    }
    for (size_t i = 0; i < shipped.count; i++) {
        printf("world %s\n", shipped.names[i]);
    }
    for (size_t i = 0; i < BLOCK_TYPE_COUNT; i++) {
        if (BLOCK_TYPES[i].name) {
            printf("block %s %u\n", BLOCK_TYPES[i].name, BLOCK_TYPES[i].first);
        }
    }
    for (ObjectKind kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        printf("object %s\n", OBJECT_RULES[kind].name);
    }
    return STATUS_OK;
}
