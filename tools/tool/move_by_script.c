#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/formats/input_script.h"
#include "shared/formats/movement_option.h"
#include "shared/formats/world_file.h"
#include "shared/sim/hash.h"
#include "shared/sim/step.h"
#include "tools/tool/commands.h"

/* By hand, as Jansson cannot keep a fixed number of decimals. No string here needs escaping. */
static void print_tick(int32_t tick, const Player *player, const Progress *progress, Events events)
{
    printf("{\"tick\": %d, \"x\": %.5f, \"y\": %.5f, \"z\": %.5f, \"yaw\": %.4f, "
           "\"on_ground\": %s, \"action\": \"%s\", \"lives\": %d, \"treasures\": %d, "
           "\"form\": \"%s\", \"events\": [",
           tick, (double)player->position.x / BLOCK, (double)player->position.y / BLOCK,
           (double)player->position.z / BLOCK, (double)player->yaw / DEGREE,
           player->on_ground ? "true" : "false", ACTION_NAMES[player->action], player->lives,
           progress->values[SLOT_TREASURES], FORMS[player_form(player)].name);
    const char *separator = "";
    for (Event event = 0; event < EVENT_COUNT; event++) {
        if (events & EVENT_BIT(event)) {
            printf("%s\"%s\"", separator, EVENT_NAMES[event]);
            separator = ", ";
        }
    }
    puts("]}");
}

static void play(const Stage *stage, const Script *script, bool only_hash)
{
    Progress progress;
    progress_init(&progress, stage->world);
    Player player = player_start(stage, &progress, 0, 0);
    uint64_t hash = 0;
    for (int32_t tick = 1; tick <= script_length(script) && !ferror(stdout); tick++) {
        const Events events = player_step(stage, &progress, &player, script_input(script, tick));
        if (only_hash) {
            hash = hash_state(hash, &player, &progress);
        } else {
            print_tick(tick, &player, &progress, events);
        }
    }
    if (only_hash) {
        printf("%016llx\n", (unsigned long long)hash);
    }
    progress_free(&progress);
}

ExitStatus command_move(int argc, char *const *argv)
{
    size_t movement = PROFILE_OF_WORLD;
    bool only_hash = false;
    const Option options[] = {
        movement_option(&movement),
        { "hash", NULL, "Print only a hash of every tick's whole state", .flag = &only_hash },
    };
    const Command command = {
        .program = "blupi-tool move",
        .usage = "WORLD SCRIPT [OPTIONS]",
        .about = "Steps one player through a script, by the rules of a race with no countdown,\n"
                 "and prints a line of JSON for each tick.",
        .options = options,
        .option_count = COUNT_OF(options),
        .min_arguments = 2,
        .max_arguments = 2,
    };
    Words arguments;
    ExitStatus status = STATUS_OK;
    if (!options_parse(&command, argc, argv, &arguments, &status)) {
        return status;
    }
    Error error;
    Script script;
    World *world = world_load_aloud(arguments.items[0], &error);
    if (world && script_load(&script, arguments.items[1], &error)) {
        const Stage stage = stage_of(world, (ProfileId)movement, MODE_RACE);
        play(&stage, &script, only_hash);
        script_free(&script);
    } else {
        status = options_failure(command.program, &error);
    }
    world_destroy(world);
    return status;
}
