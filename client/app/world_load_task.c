#include "client/app/world_load_task.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/platform/task.h"

typedef struct WorldLoad {
    Buffer world; /* Empty for the campaign. */
    Rotation rotation;
    bool loaded;
    Error error;
} WorldLoad;

static void load_worlds(void *context)
{
    WorldLoad *load = context;
    const Words sources = { { (const char *)load->world.data }, load->world.size > 0 };
    load->loaded = rotation_load(&load->rotation, &sources, &load->error);
}

static void free_load(void *context)
{
    WorldLoad *load = context;
    rotation_free(&load->rotation);
    buffer_free(&load->world);
    free(load);
}

WorldLoadTask *world_load_task_start(const char *world)
{
    WorldLoad *load = memory_new(1, sizeof *load);
    if (world) {
        buffer_append(&load->world, world, strlen(world) + 1);
    }
    return task_start(load_worlds, free_load, load);
}

bool world_load_task_poll(WorldLoadTask *loading, Rotation *rotation, Error *error)
{
    WorldLoad *load = task_result(loading);
    if (load && load->loaded) {
        *rotation = load->rotation;
        load->rotation = (Rotation){ .count = 0 };
    }
    return !load || load->loaded || FAIL(error, "%s", load->error.text);
}

void world_load_task_end(WorldLoadTask *loading)
{
    task_drop(loading);
}
