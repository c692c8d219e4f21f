#include "client/render/shallow_lava.h"

#include "client/render/drawn_world.h"

static const float DEPTH = 0.4F;

static bool is_pool(const World *world, Cell cell)
{
    return world_kind(world, drawn_world_block(world, cell)) == BLOCK_LAVA_POOL;
}

float pool_depth(const World *world, Cell cell)
{
    if (!is_pool(world, cell)) {
        return 0;
    }
    return is_pool(world, cell_above(cell, 1)) ? 1 : DEPTH;
}

void pool_mesh(Mesh *mesh, const World *world, const Art *art, Cell cell)
{
    const BlockArt *block = &art->blocks[drawn_world_block(world, cell)];
    const float depth = pool_depth(world, cell);
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Cell next = cell_add(cell, FACES[face].out);
        const bool level = FACES[face].out.y != 0;
        const bool walled =
            face != FACE_UP && art_shape(art, world, drawn_world_block(world, next)) == SHAPE_CUBE;
        if (!walled && !(level ? is_pool(world, next) : pool_depth(world, next) >= depth)) {
            const Paint paint = { { 0, 0, 1, level ? 1 : depth },
                                  block->tint,
                                  block->clips[PICTURE_SIDE] };
            mesh_add_face(mesh, raised(middle_of(cell), (depth - 1) / 2), xyz(1, depth, 1), face,
                          paint);
        }
    }
}
