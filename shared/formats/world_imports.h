/* The `import` and `colour` statements of a world file. The first pass over the file loads the
 * imports and collects the rules; the second places each import as it meets it. */
#pragma once
#include "shared/base/line_reader.h"
#include "shared/formats/unsupported_features.h"
#include "shared/formats/warnings.h"
#include "shared/formats/world_statement.h"
#include "shared/sim/world.h"

enum { MAX_IMPORTS = 64, MAX_COLOUR_RULES = 256 };

typedef struct Import {
    World *world; /* Owned, and unfinished. */
    Cell shift;
    bool has_spawn;
} Import;

/* Where a spawn came from. One gives way only to one of a higher rank. */
typedef enum { SPAWN_NONE, SPAWN_IMPORTED, SPAWN_PAINTED, SPAWN_STATED } SpawnRank;

/* All zero to begin with, but for `warnings`. */
typedef struct Imports {
    Warnings *warnings; /* Borrowed. */
    Import items[MAX_IMPORTS];
    uint32_t count;
    uint32_t placed;
    ColourRule rules[MAX_COLOUR_RULES];
    uint32_t rule_count;
    SpawnRank spawn_rank;
    Lacks lacks;       /* Of them all. */
    size_t file_bytes; /* Read, and decoded, over all imports. */
    size_t grid_bytes;
} Imports;

void imports_free(Imports *imports);

/* Reads the rest of an `import` line. */
void imports_load(Imports *imports, Lines *lines, int64_t *cell_writes);
void imports_add_rule(Imports *imports, Lines *lines, ColourRule rule);

/* The size of a world with room for them all, as far as the limit allows. */
Cell imports_size(const Imports *imports, Cell least);
/* Gives a new world the settings of the first import, and what they all lack, for its own
 * statements to override. */
void imports_lend_settings(const Imports *imports, World *world);
/* Copies in the blocks, but not the air, of the next import, and its objects and starts. */
bool imports_place_next(Imports *imports, World *world, Error *error);
/* After the world's own signs, which so have the first claim to the room for them. */
void imports_place_signs(const Imports *imports, World *world);
void imports_warn_of_idle_rules(const Imports *imports);
