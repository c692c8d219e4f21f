#include "shared/sim/crate_fall.h"

#include <assert.h>

#include "shared/sim/collision.h"
#include "shared/sim/crate_index.h"
#include "shared/sim/crate_return.h"

enum { CRATE_GRAVITY = ACCELERATION(2500), CRATE_FALL = SPEED(1000) };

/* The index is from before any crate fell on this tick, so it says only which ones to look at. */
static int32_t room_above_crates(const Moment *now, const CrateIndex *index, Vec3 centre,
                                 int32_t distance)
{
    static_assert((int)CRATE_FALL < HALF_BLOCK, "the search covers a tick's fall of either crate");
    const Mover *crates = now->world->movers.of[MOVER_CRATE].items;
    CrateSearch search = crate_search(index, vec3_sub(centre, vec3_of(0, BLOCK + HALF_BLOCK, 0)));
    for (uint32_t near = 0; distance > 0 && crate_search_next(&search, &near);) {
        const Vec3 across = vec3_sub(index->centres[near], centre);
        if (abs(across.x) < BLOCK && abs(across.z) < BLOCK) {
            const int32_t gap = centre.y - BLOCK - mover_coordinate(now, &crates[near], AXIS_Y);
            distance = gap >= 0 ? min_i32(distance, gap) : distance;
        }
    }
    return distance;
}

/* It rests on a player's head, as on anything else. */
static int32_t room_to_fall(const Team *team, const CrateIndex *index, Vec3 centre,
                            int32_t distance)
{
    distance = room_above_crates(&team->now, index, centre, distance);
    if (distance == 0) {
        return 0;
    }
    const Box box = cube_around(centre, HALF_BLOCK);
    distance = -box_sweep_blocks(&team->now, box, AXIS_Y, -distance);
    for (uint32_t i = 0; distance > 0 && i < team->count; i++) {
        if (player_has_body(team->players[i])) {
            const Box body = player_box(team->stage, team->players[i]);
            distance = min_i32(distance, box_gap(box, (Way){ AXIS_Y, -1 }, body));
        }
    }
    return distance;
}

static void fall(const Team *team, const CrateIndex *index, const Mover *crate, Vec3 centre)
{
    const int32_t clock = team->now.clock;
    const int32_t stamp = mover_value(&team->now, crate, MOVER_STATE);
    const int32_t began = stamp > 0 && stamp < clock ? stamp : clock;
    const int32_t ticks = min_i32(clock - began + 1, CRATE_FALL / CRATE_GRAVITY);
    const int32_t distance = room_to_fall(team, index, centre, ticks * CRATE_GRAVITY);
    progress_update(team->progress, mover_slot(crate, MOVER_STATE), distance > 0 ? began : 0);
    progress_update(team->progress, mover_slot(crate, AXIS_Y), centre.y - distance - crate->home.y);
}

/* A crate stays at its home, even in the air, unless that is on a gate: a trapdoor. */
static bool is_pinned(const World *world, const Mover *crate, Vec3 centre)
{
    if (!vec3_equal(centre, crate->home)) {
        return false;
    }
    const Box box = crate_home_box(crate);
    CellRange floor;
    if (world->wiring.gate_count > 0 && nearby_at(world->nearby, box_feet(box)) & NEAR_GATE &&
        box_face_cells(box, AXIS_Y, -1, &floor)) {
        FOR_EACH_CELL (cell, floor) {
            if (world_kind(world, world_block(world, cell)) == BLOCK_GATE) {
                return false;
            }
        }
    }
    return true;
}

void crates_fall(const Team *team)
{
    const MoverList *crates = &team->now.world->movers.of[MOVER_CRATE];
    CrateIndex index;
    bool indexed = false;
    for (const Mover *crate = crates->items; crate < crates->items + crates->count; crate++) {
        const Vec3 centre = mover_position(&team->now, crate);
        if (is_pinned(team->now.world, crate, centre) || mover_is_destroyed(&team->now, crate)) {
            continue;
        }
        if (centre.y - HALF_BLOCK >= FALL_DEATH_Y) {
            if (!indexed) {
                crate_index_init(&index, &team->now);
                indexed = true;
            }
            fall(team, &index, crate, centre);
        } else if (crate_return_alone(team, crate)) {
            indexed = false;
        }
    }
}
