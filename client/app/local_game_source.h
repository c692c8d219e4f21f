/* What a game of our own plays. */
#pragma once
#include "server/editing/file_name.h"
#include "server/game/rotation.h"
#include "shared/platform/file.h"

/* Either may be empty. With neither, it is the released worlds in turn. With both, the campaign
 * begins in that world, and not in its hub. */
typedef struct GameSource {
    Path campaign;                  /* A name or a folder. */
    Path world;                     /* A name or a file. */
    bool builds;                    /* On that world, */
    char draft[LIBRARY_NAME_BYTES]; /* or on this, if it exists. Empty for the world's own. */
    Path origin;                    /* What that draft began from. */
} GameSource;

/* Accepts NULL for either. */
GameSource game_source_of(const char *campaign, const char *world);
/* Either may be NULL or empty. With no world, it is the emptiest template. */
GameSource game_source_to_build(const char *world, const char *draft);
/* Free the rotation whether or not this succeeds. */
bool game_source_load(const GameSource *source, Rotation *rotation, Error *error);
