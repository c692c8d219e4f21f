/* What shape a thing has, where its name does not say: for the game and for previews alike. */
#pragma once
#include "client/render/block_looks.h"
#include "shared/sim/world.h"

/* `usual` is what the id's look says. */
static inline Shape shape_in_world(const World *world, BlockId id, Shape usual)
{
    const BlockKind kind = world_kind(world, id);
    if (kind == BLOCK_LAVA_POOL) {
        return SHAPE_POOL;
    }
    return kind == BLOCK_DRIP && world->kind_counts[OBJECT_DYNAMITE] > 0 ? SHAPE_FIXTURE : usual;
}

/* The clip in the block sheet of a kind of object that is a cube. NULL for a sprite. */
static inline const char *shape_cube_clip(ObjectKind kind)
{
    if (kind == OBJECT_CRATE) {
        return "movable-crate";
    }
    return OBJECT_RULES[kind].deck ? OBJECT_RULES[kind].name : NULL;
}
