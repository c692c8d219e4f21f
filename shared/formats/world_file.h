/* Loads a world from any supported format, which it tells by content. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/formats/warnings.h"
#include "shared/sim/world.h"

/* `source` is a path, or the name of a shipped world. Returns a finished world, or NULL. */
World *world_load(const char *source, Warnings *warnings, Error *error);
/* The same, with any warnings printed to standard error. */
World *world_load_aloud(const char *source, Error *error);
/* The same for a file in memory. `path` is for messages, and gives a nameless world its name. */
World *world_parse(const char *path, Bytes file, Warnings *warnings, Error *error);
/* Adds the warnings about a finished world that loading it would. */
void world_check_loaded(const World *world, Warnings *warnings);
/* The file's name without its folder and extension. */
void world_name_of_path(const char *path, char out[WORLD_NAME_BYTES]);
