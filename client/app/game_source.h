/* What a game of our own plays. */
#pragma once
#include "server/game/rotation.h"
#include "shared/platform/file.h"

/* Either may be empty. With neither, it is the released worlds in turn. With both, the campaign
 * begins in that world, and not in its hub. */
typedef struct GameSource {
    Path campaign; /* A name or a folder. */
    Path world;    /* A name or a file. */
} GameSource;

/* Accepts NULL for either. */
GameSource game_source_of(const char *campaign, const char *world);
/* Free the rotation whether or not this succeeds. */
bool game_source_load(const GameSource *source, Rotation *rotation, Error *error);
