#include "client/app/local_game_source.h"

#include <stdio.h>

GameSource game_source_of(const char *campaign, const char *world)
{
    GameSource source = { .builds = false };
    snprintf(source.campaign.text, sizeof source.campaign.text, "%s", campaign ? campaign : "");
    snprintf(source.world.text, sizeof source.world.text, "%s", world ? world : "");
    return source;
}

GameSource game_source_to_build(const char *world, const char *draft)
{
    const Path plot = path_of_asset("templates/plot.world");
    GameSource source = game_source_of(NULL, world && world[0] ? world : plot.text);
    source.builds = true;
    source.origin = source.world;
    snprintf(source.draft, sizeof source.draft, "%s", draft ? draft : "");
    return source;
}

bool game_source_load(const GameSource *source, Rotation *rotation, Error *error)
{
    const char *world = source->world.text[0] ? source->world.text : NULL;
    return source->campaign.text[0]
               ? rotation_load_campaign(rotation, source->campaign.text, world, error)
               : rotation_load(rotation, &(Words){ { world }, world != NULL }, error);
}
