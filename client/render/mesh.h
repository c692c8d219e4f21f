/* Everything on the screen is a quad with one kind of vertex: terrain, sprites, sky and text. */
#pragma once
#include "client/render/colour.h"
#include "client/render/coordinates.h"

typedef struct Vertex {
    vec3s position;
    float u, v;
    float aside;   /* Blocks to the camera's right, by which a plant always faces it. */
    Colour colour; /* Multiplies the picture. */
    Colour accent; /* For a sprite: takes the place of blue, unless it is transparent. */
    int32_t clip;  /* For a block: which clip, whose current frame the shader looks up. */
} Vertex;

/* As seen from the front: bottom left, bottom right, top right, top left. */
typedef struct Quad {
    Vertex corners[4];
} Quad;

/* All zero is an empty mesh. Setting `count` to 0 empties it and keeps its memory. */
typedef struct Mesh {
    Quad *quads; /* Owned. */
    uint32_t count;
    uint32_t capacity;
} Mesh;

/* Some of a mesh's quads. */
typedef struct QuadRange {
    uint32_t first, count;
} QuadRange;

/* Part of a texture. A block's picture repeats at every whole number. */
typedef struct Patch {
    float left, top, right, bottom;
} Patch;

#define WHOLE_PATCH ((Patch){ 0, 0, 1, 1 })

typedef struct Paint {
    Patch patch;
    Colour colour;
    int32_t clip;
} Paint;

typedef enum { FACE_WEST, FACE_EAST, FACE_DOWN, FACE_UP, FACE_SOUTH, FACE_NORTH, FACE_COUNT } Face;

/* A side of a cube, as seen from outside. East is +X and north is +Z. */
typedef struct FaceAxes {
    Cell out, right, up;
    Colour sun; /* The light that it gets in the open. */
} FaceAxes;

extern const FaceAxes FACES[FACE_COUNT];

Vertex vertex_between(Vertex a, const Vertex *b, float share);
/* Holds the quad, whichever way it turns to the camera. */
Bounds quad_bounds(const Quad *quad);
/* Holds them all. There must be one. */
Bounds mesh_bounds(const Mesh *mesh, QuadRange range);
/* Leaves only what shows a part of the texture. Its edges must run along the texture's. */
void quad_crop(Quad *quad, Patch kept);

/* Room for one more quad, which the caller fills. */
Quad *mesh_push(Mesh *mesh);
/* `right` and `up` are the edges from the bottom left corner. The result is valid until the next
 * quad is added. */
Quad *mesh_add(Mesh *mesh, vec3s corner, vec3s right, vec3s up, Paint paint);
/* A quad about its middle that can be seen from both sides. */
void mesh_add_board(Mesh *mesh, vec3s middle, vec3s right, vec3s up, Paint paint);
/* An upright square of one block that turns to the camera, wherever that is. */
void mesh_add_upright(Mesh *mesh, vec3s middle, Paint paint);
/* One side of a box, in sunlight. */
Quad *mesh_add_face(Mesh *mesh, vec3s middle, vec3s size, Face face, Paint paint);
/* If a quad has an edge longer than `longest`, makes it half as long and adds the other half. */
bool mesh_split(Mesh *mesh, Quad *quad, float longest);
void mesh_free(Mesh *mesh);
