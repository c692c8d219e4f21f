/* The worlds that a server plays in turn. All are loaded and packed at the start, so a bad one is
 * found at once, and a change of round reads no file. */
#pragma once
#include "shared/base/options.h"
#include "shared/formats/world_pack.h"
#include "shared/platform/log.h"
#include "shared/protocol/standing.h"

typedef struct RotationEntry {
    char key[WORLD_NAME_BYTES]; /* What to call it in a vote: the file's name, without extension. */
    World *world;
    PackedWorld packed;
} RotationEntry;

/* All zero is empty. */
typedef struct Rotation {
    RotationEntry *entries;
    uint32_t count;
    Error *warnings;
    uint32_t warning_count;
} Rotation;

/* With no sources, the shipped campaign. Free it whether or not this succeeds. */
bool rotation_load(Rotation *rotation, const Words *sources, Error *error);
/* Logs what was odd about the files. Apart from loading, which may be on another thread. */
void rotation_warn(const Rotation *rotation, const Log *log);
/* Takes over the world. */
void rotation_add(Rotation *rotation, const char *source, World *world);
void rotation_free(Rotation *rotation);
/* By key or by the world's own name, in any letter case. */
bool rotation_find(const Rotation *rotation, const char *name, uint32_t *index);
