/* A world as a client downloads it: MessagePack, compressed with zstd, and named by its hash. */
#pragma once
#include "shared/base/codec.h"
#include "shared/sim/world.h"

enum { WORLD_HASH_BYTES = 32, MAX_PACKED_WORLD = (MAX_GRID_MIB + 1) << 20 };

typedef struct WorldLabel {
    uint8_t hash[WORLD_HASH_BYTES]; /* BLAKE2b of the plain bytes. */
    uint32_t packed_size;
    uint32_t plain_size;
} WorldLabel;

typedef struct PackedWorld {
    WorldLabel label;
    Buffer bytes; /* Owned. */
} PackedWorld;

/* As three fields of a record. */
void world_label_code(Codec *codec, WorldLabel *label);

PackedWorld world_pack(const World *world);
/* Returns a finished world, or NULL if the bytes are not what the label says, or not a world. */
World *world_unpack(const WorldLabel *label, Bytes packed, Error *error);

/* The same, with neither compression nor hash. */
void world_encode(const World *world, Buffer *out);
World *world_decode(Bytes plain, Error *error);
