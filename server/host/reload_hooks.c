#include "server/host/reload_hooks.h"

#include <stdlib.h>

#include "shared/base/memory.h"

/* Either may be empty. */
typedef struct Sources {
    Path campaign;
    Path world;
} Sources;

static void *copy_sources(void *context)
{
    const Rotation *rotation = context;
    Sources *sources = memory_new(1, sizeof *sources);
    sources->world = rotation->first_source;
    if (rotation->campaign) {
        sources->campaign = rotation->campaign->source;
    }
    return sources;
}

static bool read_sources(void *state, Rotation *worlds, Error *error)
{
    const Sources *sources = state;
    const char *world = sources->world.text[0] != '\0' ? sources->world.text : NULL;
    return sources->campaign.text[0] != '\0'
               ? rotation_load_campaign(worlds, sources->campaign.text, world, error)
               : rotation_load(worlds, &(Words){ { world }, world != NULL }, error);
}

ReloadHooks reload_campaign(const Rotation *rotation)
{
    return (ReloadHooks){ (void *)rotation, copy_sources, read_sources, NULL, free };
}
