/* Binary files made by hand, from the formats' descriptions and with none of the product's code. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/formats/warnings.h"
#include "shared/sim/world.h"

/* Little-endian. */
void put(Buffer *out, uint64_t value, size_t size);
void put_text(Buffer *out, const char *text);

/* These free the file. The first fails the test unless it loads, and the second if it does. */
World *forged_world(Buffer *file, Warnings *warnings);
void forged_refusal(Buffer *file, const char *message);
/* Checks that every shorter beginning of a sound file is refused, and that the file with a few
 * bytes changed is either refused or loaded. Frees it. */
void forged_damage(Buffer *file);

void assert_warning(const Warnings *warnings, const char *part);
uint32_t count_blocks(const World *world);
/* UINT32_MAX for a block that is not coloured. */
uint32_t colour_at(const World *world, int32_t x, int32_t y, int32_t z);

/* A .vox file is a body of chunks, wrapped when it is complete. */
typedef struct Voxel {
    uint8_t x, y, z, index;
} Voxel;

typedef struct VoxMove {
    uint32_t id, child, layer;
    const char *rotation, *translation; /* May be NULL. */
    bool hidden;
} VoxMove;

void forge_chunk(Buffer *body, const char *tag, Buffer *content); /* Frees `content`. */
void forge_model(Buffer *body, Cell size, const Voxel *voxels, size_t count);
void forge_transform(Buffer *body, VoxMove move);
void forge_group(Buffer *body, uint32_t id, const uint32_t *children, size_t count);
void forge_shape(Buffer *body, uint32_t id, uint32_t model);
void forge_layer(Buffer *body, uint32_t id, bool hidden);
Buffer forge_vox(Buffer *body); /* Frees `body`. */

/* A .vwr world of 2 x 2 x 2 chunks, so stored cell 10 0 10 is our 0 0 0. Only the chunk that begins
 * there has anything in it. All zero is a sound file of version 2, with no spawn. */
typedef struct VwrPlan {
    bool old_header, old_chunk, old_saws;
    Cell spawn;                  /* As stored: plus 1. */
    uint16_t blocks[10][10][10]; /* Ids by Z, Y and X. */
    Buffer records;
    uint32_t record_count;
} VwrPlan;

enum { FORGED_TABLE = 40, FORGED_CHUNK = FORGED_TABLE + 8 * 20 }; /* Offsets, in version 2. */

void forge_record(VwrPlan *plan, Cell cell, uint16_t type, const void *payload, size_t size);
/* `fields` are the start, the end, the speed and the four times. `size` is 45 or 47. */
void forge_object(VwrPlan *plan, uint8_t type, const float fields[11], size_t size);
Buffer forge_vwr(VwrPlan *plan); /* Frees the plan's records. */
