#include "server/campaign/hub_world.h"

#include <assert.h>

#include "server/campaign/portal_status.h"
#include "shared/sim/collision.h"

enum { PORTAL_RADIUS = LENGTH(125), PORTAL_HEIGHT = 3 * BLOCK, STEPS_OUT = 2 };

/* From its centre to the feet. A jump does not take one out of it, except side-on. */
static bool is_inside(const World *hub, Vec3 offset)
{
    const int32_t height = offset.y + HALF_BLOCK;
    if (hub->view == VIEW_SIDE) {
        return offset.x >= -HALF_BLOCK && offset.x < HALF_BLOCK && height >= 0 && height < BLOCK;
    }
    return height >= -BLOCK && height < PORTAL_HEIGHT &&
           (int64_t)offset.x * offset.x + (int64_t)offset.z * offset.z <=
               (int64_t)PORTAL_RADIUS * PORTAL_RADIUS;
}

static Vec3 portal_centre(const World *hub, uint32_t portal)
{
    return hub->objects[hub->portals[portal].object].route.from;
}

uint32_t hub_portal_at(const World *hub, Vec3 feet)
{
    uint32_t nearest = NO_PORTAL;
    for (uint32_t i = 0; i < hub->portal_count; i++) {
        const Vec3 centre = portal_centre(hub, i);
        if (is_inside(hub, vec3_sub(feet, centre)) &&
            (nearest == NO_PORTAL ||
             vec3_distance_squared(feet, centre) <
                 vec3_distance_squared(feet, portal_centre(hub, nearest)))) {
            nearest = i;
        }
    }
    return nearest;
}

static bool door_is_open(const CampaignPlace *hub, const HubDoor *door, const Achievements *won)
{
    return door->gold ? achievements_has_won(won, door->key)
                      : link_state(hub_link_to(hub, door->key), won) == PORTAL_OPEN;
}

static bool is_clear(const World *world, Cell cell)
{
    const BlockKind kind = world_kind(world, world_block(world, cell));
    return kind == BLOCK_AIR || kind == BLOCK_PROP;
}

/* Whether one can walk `steps` cells that way, and then stand on plain ground in no portal. */
static bool is_way_out(const World *world, Cell from, Way way, int32_t steps, Vec3 *feet)
{
    const int32_t height = profile_body(&PROFILES[world->movement]).height;
    for (int32_t step = 1; step <= steps; step++) {
        *feet = vec3_along(cell_floor(from), way, step * BLOCK);
        if (!is_clear(world, cell_at(*feet)) ||
            !is_clear(world, cell_at(vec3_add(*feet, vec3_of(0, height - 1, 0))))) {
            return false;
        }
    }
    const BlockId ground = world_block(world, cell_sub(cell_at(*feet), cell_of(0, 1, 0)));
    return world_kind(world, ground) == BLOCK_SOLID && hub_portal_at(world, *feet) == NO_PORTAL;
}

/* In front of it if there is room, or else on any side. Failing that, the spawn stays. */
static void start_beside(World *world, const Portal *portal)
{
    const Object *object = &world->objects[portal->object];
    const bool side_on = world->view == VIEW_SIDE;
    for (int32_t turn = 0; turn < 4; turn++) {
        const Way way = way_of_quarter((way_quarter(way_facing(object->yaw)) + turn) % 4);
        Vec3 feet;
        Error outside;
        if ((!side_on || way.axis == AXIS_X) &&
            is_way_out(world, cell_at(object->route.from), way, side_on ? 1 : STEPS_OUT, &feet) &&
            world_set_spawn(world, feet, way_quarter(way) * 90 * DEGREE, &outside)) {
            return;
        }
    }
}

World *hub_bake(const CampaignPlace *hub, const World *world, const Achievements *won,
                const char *from)
{
    World *baked = world_copy(world);
    Error error;
    for (uint32_t i = 0; i < hub->door_count; i++) {
        if (door_is_open(hub, &hub->doors[i], won)) {
            world_fill(baked, hub->doors[i].cells, ID_AIR, &error);
        }
    }
    /* Not behind a door that is shut, as after a host has picked the world. */
    const HubLink *link = from ? hub_link_to(hub, from) : NULL;
    if (link && (hub->door_count == 0 || link_state(link, won) == PORTAL_OPEN)) {
        start_beside(baked, &link->portal);
    }
    const bool finished = world_finish(baked, &error);
    assert(finished); /* It is one that was, with less in it. */
    (void)finished;
    return baked;
}
