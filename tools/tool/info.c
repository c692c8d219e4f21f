#include <stdio.h>

#include "shared/base/json.h"
#include "shared/base/memory.h"
#include "shared/formats/world_file.h"
#include "shared/formats/world_lint.h"
#include "shared/sim/object_kinds.h"
#include "tools/tool/commands.h"

typedef struct WorldCounts {
    uint32_t blocks;
    uint32_t by_id[BLOCK_ID_COUNT];
    double spawn[AXIS_COUNT];
} WorldCounts;

static WorldCounts take_census(const World *world)
{
    WorldCounts census = { 0 };
    grid_count(&world->grid, census.by_id);
    census.blocks = (uint32_t)range_volume(world->bounds) - census.by_id[ID_AIR];
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        census.spawn[axis] = (double)world->spawn.at[axis] / BLOCK;
    }
    return census;
}

static json_t *colours_as_json(const World *world, const WorldCounts *census)
{
    json_t *colours = json_object();
    for (uint32_t i = 0; i < world->palette.count; i++) {
        char digits[16];
        snprintf(digits, sizeof digits, "%06x", world->palette.colours[i]);
        json_object_set_new(colours, digits, json_integer(census->by_id[ID_FIRST_COLOUR + i]));
    }
    return colours;
}

static json_t *signals_as_json(const World *world)
{
    json_t *signals = json_object();
    for (uint32_t i = 0; i < world->wiring.signal_count; i++) {
        const Signal *signal = &world->wiring.signals[i];
        json_object_set_new(signals, signal->name,
                            json_pack("{si si}", "senders", (int)signal->sender_count, "receivers",
                                      (int)signal->receiver_count));
    }
    return signals;
}

static json_t *portals_as_json(const World *world)
{
    json_t *portals = json_array();
    for (uint32_t i = 0; i < world->portal_count; i++) {
        const Portal *portal = &world->portals[i];
        json_t *after = json_array();
        for (uint32_t j = 0; j < portal->after_count; j++) {
            json_array_append_new(after, json_string(portal->after[j]));
        }
        json_array_append_new(portals,
                              json_pack("{ss so}", "leads", portal->leads, "after", after));
    }
    return portals;
}

static void print_links(const World *world)
{
    for (uint32_t i = 0; i < world->wiring.signal_count; i++) {
        const Signal *signal = &world->wiring.signals[i];
        printf("signal    %s: sent by %u, needed by %u\n", signal->name, signal->sender_count,
               signal->receiver_count);
    }
    for (uint32_t i = 0; i < world->portal_count; i++) {
        const Portal *portal = &world->portals[i];
        printf("portal    to %s%s", portal->leads, portal->after_count > 0 ? ", after" : "");
        for (uint32_t j = 0; j < portal->after_count; j++) {
            printf(" %s", portal->after[j]);
        }
        printf("\n");
    }
}

static void print_json(const World *world, const WorldCounts *census, const Warnings *warnings)
{
    json_t *objects = json_object();
    for (ObjectKind kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        if (world->kind_counts[kind] > 0) {
            json_object_set_new(objects, OBJECT_RULES[kind].name,
                                json_integer(world->kind_counts[kind]));
        }
    }
    json_t *list = json_array();
    for (uint32_t i = 0; i < warnings->count; i++) {
        json_array_append_new(list, json_string(warnings->items[i]));
    }
    const Cell size = world->grid.size;
    json_write_line(json_pack("{ss s[iii] ss ss s[fff] sI so so so ss si ss si sf ss so so}",
                              "name", world->name, "size", size.x, size.y, size.z, "movement",
                              PROFILE_NAMES[world->movement], "camera", VIEW_NAMES[world->view],
                              "spawn", census->spawn[AXIS_X], census->spawn[AXIS_Y],
                              census->spawn[AXIS_Z], "blocks", (json_int_t)census->blocks,
                              "objects", objects, "colours", colours_as_json(world, census),
                              "warnings", list, "contacts", CONTACTS_NAMES[world->contacts],
                              "backdrop", world->backdrop, "lacks", world->lacks, "players",
                              (int)world->players, "par", (double)world->par / TICKS_PER_SECOND,
                              "music", MUSIC_NAMES[world->music], "signals", signals_as_json(world),
                              "portals", portals_as_json(world)),
                    stdout);
}

static void print_text(const World *world, const WorldCounts *census, const Warnings *warnings)
{
    const Cell size = world->grid.size;
    printf("name      %s\nsize      %d %d %d\nmovement  %s\ncamera    %s\nspawn     %g %g %g\n"
           "blocks    %u\n",
           world->name, size.x, size.y, size.z, PROFILE_NAMES[world->movement],
           VIEW_NAMES[world->view], census->spawn[AXIS_X], census->spawn[AXIS_Y],
           census->spawn[AXIS_Z], census->blocks);
    printf("players   %u\nmusic     %s\n", world->players, MUSIC_NAMES[world->music]);
    if (world->par > 0) {
        printf("par       %g\n", (double)world->par / TICKS_PER_SECOND);
    }
    if (world->contacts != CONTACTS_STANDARD) {
        printf("contacts  %s\n", CONTACTS_NAMES[world->contacts]);
    }
    if (world->backdrop > 0) {
        printf("backdrop  %u\n", world->backdrop);
    }
    if (world->lacks[0] != '\0') {
        printf("lacks     %s\n", world->lacks);
    }
    for (ObjectKind kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        if (world->kind_counts[kind] > 0) {
            printf("object    %s: %u\n", OBJECT_RULES[kind].name, world->kind_counts[kind]);
        }
    }
    print_links(world);
    for (uint32_t i = 0; i < world->palette.count; i++) {
        printf("colour    %06x: %u\n", world->palette.colours[i],
               census->by_id[ID_FIRST_COLOUR + i]);
    }
    for (uint32_t i = 0; i < warnings->count; i++) {
        printf("warning   %s\n", warnings->items[i]);
    }
}

ExitStatus command_info(int argc, char *const *argv)
{
    bool json = false;
    const Option options[] = { { "json", NULL, "Print one JSON object", .flag = &json } };
    const Command command = {
        .program = "blupi-tool info",
        .usage = "WORLD [--json]",
        .about = "Describes a world: a file, or one that 'blupi-tool names' lists.",
        .options = options,
        .option_count = COUNT_OF(options),
        .min_arguments = 1,
        .max_arguments = 1,
    };
    Words arguments;
    ExitStatus status = STATUS_OK;
    if (!options_parse(&command, argc, argv, &arguments, &status)) {
        return status;
    }
    Error error;
    Warnings warnings;
    World *world = world_load(arguments.items[0], &warnings, &error);
    if (!world) {
        return options_failure(command.program, &error);
    }
    world_lint(world, &warnings);
    const WorldCounts census = take_census(world);
    (json ? print_json : print_text)(world, &census, &warnings);
    world_destroy(world);
    return STATUS_OK;
}
