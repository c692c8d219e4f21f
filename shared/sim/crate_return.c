#include "shared/sim/crate_return.h"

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

/* It rests on a player's head, as on anything else. */
static int32_t room_to_fall(const Team *team, Box box, int32_t distance)
{
    distance = -box_sweep(&team->now, box, AXIS_Y, -distance);
    for (uint32_t i = 0; distance > 0 && i < team->count; i++) {
        if (player_has_body(team->players[i])) {
            const Box body = player_box(team->stage, team->players[i]);
            distance = min_i32(distance, box_gap(box, (Way){ AXIS_Y, -1 }, body));
        }
    }
    return distance;
}

static void fall(const Team *team, const Mover *crate)
{
    const Box box = crate_box(&team->now, crate);
    if (box.min.y < FALL_DEATH_Y) {
        if (!someone_is_in(team, crate_home_box(crate)) &&
            !box_overlaps_crates(&team->now, crate_home_box(crate))) {
            put_home(team, crate);
        }
        return;
    }
    const int32_t clock = team->now.clock;
    const int32_t stamp = mover_value(&team->now, crate, MOVER_STATE);
    const int32_t began = stamp > 0 && stamp < clock ? stamp : clock;
    const int32_t ticks = min_i32(clock - began + 1, CRATE_FALL / CRATE_GRAVITY);
    const int32_t distance = room_to_fall(team, box, ticks * CRATE_GRAVITY);
    progress_update(team->progress, mover_slot(crate, MOVER_STATE), distance > 0 ? began : 0);
    progress_update(team->progress, mover_slot(crate, AXIS_Y),
                    box.min.y + HALF_BLOCK - distance - crate->home.y);
}

/* A short cut for the many that rest. The index is made on first need, and may be from before
 * another crate fell, so a "no" means only that it has to be tried. */
static bool is_plainly_at_rest(const Moment *now, CrateIndex *index, const Mover *crate)
{
    const Box box = crate_box(now, crate);
    if (box.min.y < FALL_DEATH_Y || mover_value(now, crate, MOVER_STATE) != 0) {
        return false;
    }
    if (box_sweep_blocks(now, box, AXIS_Y, -1) == 0) {
        return true;
    }
    if (index->words == 0) {
        crate_index_init(index, now);
    }
    const Mover *crates = now->world->movers.of[MOVER_CRATE].items;
    /* Within a block of this point, the highest are those right under the crate. */
    const Vec3 below = vec3_sub(mover_position(now, crate), vec3_of(0, 2 * BLOCK, 0));
    uint16_t near[MAX_CRATES];
    for (uint32_t i = crate_index_near(index, below, near); i-- > 0;) {
        if (box_gap(box, (Way){ AXIS_Y, -1 }, crate_box(now, &crates[near[i]])) == 0) {
            return true;
        }
    }
    return false;
}

void crates_fall(const Team *team)
{
    const MoverList *crates = &team->now.world->movers.of[MOVER_CRATE];
    CrateIndex index;
    index.words = 0;
    for (const Mover *crate = crates->items; crate < crates->items + crates->count; crate++) {
        if (mover_is_displaced(&team->now, crate) && !mover_is_destroyed(&team->now, crate) &&
            !is_plainly_at_rest(&team->now, &index, crate)) {
            fall(team, crate);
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
    for (uint32_t i = 0; i < team->count; i++) {
        Player *player = team->players[i];
        if (player->recall == RECALL_TICKS && player->hold == 0) {
            const Mover *crate = crate_misplaced_near(&team->now, player_box(team->stage, player));
            if (crate && send_group_home(team, crate)) {
                player->recall = 0;
            }
        }
    }
}
