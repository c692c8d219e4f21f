/* Turns a chunk of blocks into quads. Hidden faces are dropped, faces that look alike are merged,
 * and sunlight and ambient occlusion are baked into the corners' colours. */
#pragma once
#include "client/render/face_group.h"
#include "client/render/sunlight.h"

/* Quads that are drawn the same way, in the order in which they are. */
typedef enum {
    PASS_SOLID,
    PASS_RIM,    /* A shade along the top of each drop, laid over the solids. */
    PASS_CUTOUT, /* Pictures with holes. */
    PASS_GLASS,  /* Translucent. */
    PASS_COUNT,
} Pass;

/* A block that is left out of the mesh because it changes. */
typedef struct Fixture {
    Cell cell;
    BlockId id;
    float open; /* From 0 to 1: how far a treasure door has been seen to slide. */
} Fixture;

/* All zero is empty. */
typedef struct ChunkMesh {
    Mesh passes[PASS_COUNT];
    Mesh coarse;                       /* The cubes once more, at DETAIL_COARSE. */
    FaceGroup face_groups[FACE_COUNT]; /* Their fine quads are the first of PASS_SOLID. */
    Fixture *fixtures;                 /* Owned. */
    uint32_t fixture_count;
} ChunkMesh;

/* The light on a face that has nothing beside it, for cubes that move to match. */
Colour mesher_open_light(bool sunny);
/* Meshes the CHUNK_SIDE cells along each axis from `first`. The caller frees the result. */
ChunkMesh mesher_build(const World *world, const Art *art, const Sunlight *sunlight, Cell first);
void chunk_mesh_free(ChunkMesh *mesh);
