#include "client/render/drawn_world.h"

enum { LAWN_DEPTH = 4 };

int32_t drawn_world_player_layer(const World *world)
{
    return layer_at(AXIS_Z, world->spawn.z);
}

bool drawn_world_cuts_away(const World *world, Cell cell)
{
    return world->view == VIEW_SIDE && cell.z < drawn_world_player_layer(world);
}

BlockId drawn_world_block(const World *world, Cell cell)
{
    const CellRange *bounds = &world->bounds;
    if (cell.x < bounds->first.x || cell.z < bounds->first.z || cell.x > bounds->last.x ||
        cell.z > bounds->last.z || drawn_world_cuts_away(world, cell)) {
        return ID_AIR;
    }
    const BlockId id = world_block(world, cell);
    if (world_kind(world, id) != BLOCK_INVISIBLE) {
        return id;
    }
    return cell.y < 0 && cell.y >= -LAWN_DEPTH ? ID_GRASS : ID_AIR;
}

bool drawn_world_is_wall(const Moment *moment, Cell cell)
{
    return drawn_world_block(moment->world, cell) != ID_AIR && cell_is_solid(moment, cell);
}
