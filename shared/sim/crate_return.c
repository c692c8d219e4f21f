#include "shared/sim/crate_return.h"

#include <assert.h>

#include "shared/sim/crate_group.h"
#include "shared/sim/crate_handling.h"
#include "shared/sim/crate_index.h"

enum { CRATE_GRAVITY = ACCELERATION(2500), CRATE_FALL = SPEED(1000) };

static bool someone_is_in(const Team *team, Box box)
{
    for (uint32_t i = 0; i < team->count; i++) {
        if (player_has_body(team->players[i]) &&
            boxes_overlap(player_box(team->stage, team->players[i]), box)) {
            return true;
        }
    }
    return false;
}

static void put_home(const Team *team, const Mover *crate)
{
    for (uint32_t which = 0; which < SLOTS_PER_MOVER; which++) {
        progress_update(team->progress, mover_slot(crate, which), 0);
    }
}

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

static bool home_is_free(const Team *team, const Mover *crate)
{
    return !someone_is_in(team, crate_home_box(crate)) &&
           !box_overlaps_crates(&team->now, crate_home_box(crate));
}

void crates_fall(const Team *team)
{
    const MoverList *crates = &team->now.world->movers.of[MOVER_CRATE];
    CrateIndex index;
    bool indexed = false;
    for (const Mover *crate = crates->items; crate < crates->items + crates->count; crate++) {
        const Vec3 centre = mover_position(&team->now, crate);
        if (vec3_equal(centre, crate->home) || mover_is_destroyed(&team->now, crate)) {
            continue;
        }
        if (centre.y - HALF_BLOCK >= FALL_DEATH_Y) {
            if (!indexed) {
                crate_index_init(&index, &team->now);
                indexed = true;
            }
            fall(team, &index, crate, centre);
        } else if (home_is_free(team, crate)) {
            put_home(team, crate);
            indexed = false;
        }
    }
}

/* A crate that stands in a member's home goes home too, or two could keep each other out for good.
 * False if a player does. */
static bool send_group_home(const Team *team, const Mover *crate)
{
    CrateGroup group;
    crate_group_gather(&group, &team->now, crate, JOIN_TOUCHING, (Way){ AXIS_Y, 1 });
    for (uint32_t member = 0; member < group.count; member++) {
        const Box home = crate_home_box(group.crates[member]);
        if (mover_is_displaced(&team->now, group.crates[member]) && someone_is_in(team, home)) {
            return false;
        }
        for (uint32_t other = group.count; other < group.total; other++) {
            if (boxes_overlap(home, crate_group_box(&group, other))) {
                crate_group_add(&group, other);
            }
        }
    }
    for (uint32_t i = 0; i < group.count; i++) {
        put_home(team, group.crates[i]);
    }
    return true;
}

void crates_recall(const Team *team)
{
    const Mover *crates = team->now.world->movers.of[MOVER_CRATE].items;
    CrateSet kept_out = { { 0 } }; /* Tried since any last went home, so a crowd costs one try. */
    for (uint32_t i = 0; i < team->count; i++) {
        Player *player = team->players[i];
        if (player->recall != RECALL_TICKS || player->hold != 0) {
            continue;
        }
        const Mover *crate = crate_misplaced_near(&team->now, player_box(team->stage, player));
        if (!crate || crate_set_has(&kept_out, (uint32_t)(crate - crates))) {
            continue;
        }
        if (send_group_home(team, crate)) {
            player->recall = 0;
            kept_out = (CrateSet){ { 0 } };
        } else {
            crate_set_add(&kept_out, (uint32_t)(crate - crates));
        }
    }
}
