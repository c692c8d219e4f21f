#include "client/app/world_load_task.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/platform/task.h"

typedef struct WorldLoad {
    GameSource source;
    Rotation rotation;
    bool loaded;
    Error error;
} WorldLoad;

static void load_worlds(void *context)
{
    WorldLoad *load = context;
    load->loaded = game_source_load(&load->source, &load->rotation, &load->error);
}

static void free_load(void *context)
{
    WorldLoad *load = context;
    rotation_free(&load->rotation);
    free(load);
}

WorldLoadTask *world_load_task_start(const GameSource *source)
{
    WorldLoad *load = memory_new(1, sizeof *load);
    load->source = *source;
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
