#include "server/host/reload_hooks.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"

static void *copy_source(void *source)
{
    const size_t size = source ? strlen(source) + 1 : 0;
    return source ? memcpy(memory_new(size, 1), source, size) : NULL;
}

static bool read_world(void *source, Rotation *worlds, Error *error)
{
    return rotation_load(worlds, &(Words){ { source }, source != NULL }, error);
}

ReloadHooks reload_world_only(const char *world)
{
    return (ReloadHooks){ (void *)world, copy_source, read_world, NULL, free };
}
