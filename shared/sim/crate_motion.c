#include "shared/sim/crate_motion.h"

#include <stdlib.h>

#include <string.h>

#include "shared/sim/crate_group.h"
#include "shared/sim/crate_set.h"

enum {
    PUSH_SPEED = SPEED(156),
    PULL_SPEED = SPEED(94),
    LOAD_STEP = SPEED(31), /* Less for each two further crates, and also the least. */
    OUTER_END = LENGTH(31),
};

/* One group's move on this tick. */
typedef struct Heave {
    const Team *team;
    CrateGroup group;
    CrateSet members;
    Box vicinity; /* What lies outside is too far to be met on this tick. */
    Way way;
} Heave;

/* Player.crate comes from a server or a file. */
static bool is_handling(const Team *team, const Player *player)
{
    const MoverList *crates = &team->now.world->movers.of[MOVER_CRATE];
    const uint32_t number = player->crate - 1U;
    return number < crates->count && player->status == PLAYER_PLAYING && player->hold == 0 &&
           player->busy == 0 && !mover_is_destroyed(&team->now, &crates->items[number]);
}

static int32_t speed_given(const Player *player, uint32_t crate_count)
{
    const int32_t unloaded = player->action == ACTION_PULL ? PULL_SPEED : PUSH_SPEED;
    const int32_t top = max_i32(unloaded - (int32_t)(crate_count - 1) / 2 * LOAD_STEP, LOAD_STEP);
    return (player->power == POWER_LOLLIPOP ? 2 * top : top) * player->effort / FULL_EFFORT_TICKS;
}

/* That of the strongest who handles a member this way, or 0 if anyone does so the opposite way. */
static int32_t agreed_speed(const Heave *heave)
{
    const Team *team = heave->team;
    int32_t speed = 0;
    for (uint32_t i = 0; i < team->count; i++) {
        const Player *player = team->players[i];
        const Way way = way_of_quarter(player->heave);
        if (is_handling(team, player) && way.axis == heave->way.axis &&
            crate_set_has(&heave->members, player->crate - 1U)) {
            if (way.side != heave->way.side) {
                return 0;
            }
            speed = max_i32(speed, speed_given(player, heave->group.count));
        }
    }
    return speed;
}

static Box vicinity_of(const CrateGroup *group)
{
    Box centres = { group->centres[0], group->centres[0] };
    for (uint32_t i = 1; i < group->count; i++) {
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            centres.min.at[axis] = min_i32(centres.min.at[axis], group->centres[i].at[axis]);
            centres.max.at[axis] = max_i32(centres.max.at[axis], group->centres[i].at[axis]);
        }
    }
    return box_grown(centres, HALF_BLOCK + 2 * PUSH_SPEED);
}

/* How far the group can go before it meets a box. */
static int32_t gap_to(const Heave *heave, Box box)
{
    int32_t gap = NOT_IN_THE_WAY;
    if (!boxes_overlap(heave->vicinity, box)) {
        return gap;
    }
    for (uint32_t i = 0; i < heave->group.count; i++) {
        gap = min_i32(gap, box_gap(crate_group_box(&heave->group, i), heave->way, box));
    }
    return gap;
}

static int32_t player_sweep(const Heave *heave, const Player *player, int32_t distance)
{
    Moment moment = heave->team->now;
    moment.passes = form_passes(player->form);
    return abs(box_sweep(&moment, player_box(heave->team->stage, player), heave->way.axis,
                         heave->way.side * distance));
}

/* Blocks and other crates stop it, and so does a player who has no room to be moved along. */
static int32_t room_to_move(const Heave *heave, int32_t distance)
{
    const Team *team = heave->team;
    const CrateGroup *group = &heave->group;
    for (uint32_t i = 0; i < group->total && distance > 0; i++) {
        const Box box = crate_group_box(group, i);
        distance = i < group->count ? abs(box_sweep_blocks(&team->now, box, heave->way.axis,
                                                           heave->way.side * distance))
                                    : min_i32(distance, gap_to(heave, box));
    }
    for (uint32_t i = 0; i < team->count && distance > 0; i++) {
        const Player *player = team->players[i];
        const int32_t gap = gap_to(heave, player_box(team->stage, player));
        if (player_has_body(player) && gap < distance) {
            distance = gap + player_sweep(heave, player, distance - gap);
        }
    }
    return distance;
}

/* Side-on, each crate at the handled height needs something under both of its ends. */
static bool stays_supported(const Heave *heave, int32_t distance)
{
    const CrateGroup *group = &heave->group;
    const Moment *now = &heave->team->now;
    for (uint32_t i = 0; i < group->count; i++) {
        const Box box = box_moved(crate_group_box(group, i), heave->way, distance);
        if (group->centres[i].y == group->centres[0].y &&
            !(box_end_is_held(now, box, heave->way, OUTER_END) &&
              box_end_is_held(now, box, way_opposite(heave->way), OUTER_END))) {
            return false;
        }
    }
    return true;
}

/* In three dimensions no tick takes a crate past a cell, or it would miss a hole of its size. */
static int32_t to_next_cell(const Heave *heave)
{
    int32_t least = BLOCK;
    for (uint32_t i = 0; i < heave->group.count; i++) {
        const int32_t along = heave->way.side * heave->group.centres[i].at[heave->way.axis];
        least = min_i32(least, BLOCK - wrap_i32(along, BLOCK));
    }
    return least;
}

static bool is_rider(const Heave *heave, const Player *player)
{
    const Box body = player_box(heave->team->stage, player);
    const bool near = player->on_ground && boxes_overlap(heave->vicinity, body);
    for (uint32_t i = 0; near && i < heave->group.count; i++) {
        if (box_gap(body, (Way){ AXIS_Y, -1 }, crate_group_box(&heave->group, i)) == 0) {
            return true;
        }
    }
    return false;
}

/* The group's centres stay those from before the move. */
static void shift(const Heave *heave, int32_t distance)
{
    const Team *team = heave->team;
    for (uint32_t i = 0; i < heave->group.count; i++) {
        const Mover *crate = heave->group.crates[i];
        const Vec3 offset = vec3_sub(heave->group.centres[i], crate->home);
        progress_set(team->progress, mover_slot(crate, heave->way.axis),
                     vec3_along(offset, heave->way, distance).at[heave->way.axis]);
    }
    for (uint32_t i = 0; i < team->count; i++) {
        Player *player = team->players[i];
        const int32_t gap = gap_to(heave, player_box(team->stage, player));
        if (player_has_body(player) && gap < distance) {
            player->position = vec3_along(player->position, heave->way, distance - gap);
        } else if (player_has_body(player) && is_rider(heave, player)) {
            player->position =
                vec3_along(player->position, heave->way, player_sweep(heave, player, distance));
        }
    }
}

/* Returns whether it moved. */
static bool heave_group(const Heave *heave)
{
    const bool side_on = heave->team->now.world->view == VIEW_SIDE;
    int32_t distance = agreed_speed(heave);
    distance = room_to_move(heave, side_on ? distance : min_i32(distance, to_next_cell(heave)));
    while (side_on && distance > 0 && !stays_supported(heave, distance)) {
        distance /= 2;
    }
    if (distance > 0) {
        shift(heave, distance);
    }
    return distance > 0;
}

static JoinRule join_rule(bool side_on, bool pulling)
{
    if (side_on) {
        return pulling ? JOIN_COLUMN : JOIN_TOUCHING;
    }
    return pulling ? JOIN_ON_TOP : JOIN_AHEAD;
}

static void gather(Heave *heave, const Team *team, const Player *player)
{
    const World *world = team->now.world;
    const Mover *crates = world->movers.of[MOVER_CRATE].items;
    heave->team = team;
    heave->way = way_of_quarter(player->heave);
    crate_group_gather(&heave->group, &team->now, &crates[player->crate - 1],
                       join_rule(world->view == VIEW_SIDE, player->action == ACTION_PULL),
                       heave->way);
    heave->vicinity = vicinity_of(&heave->group);
    heave->members = (CrateSet){ { 0 } };
    for (uint32_t i = 0; i < heave->group.count; i++) {
        crate_set_add(&heave->members, (uint32_t)(heave->group.crates[i] - crates));
    }
}

/* By each player from `first` on. Most ticks have none, and are spared clearing these sets. */
static void heave_all(const Team *team, uint32_t first)
{
    CrateSet moved = { { 0 } }; /* No crate moves twice in a tick, however many push. */
    /* Tried since any last moved, by way and by push or pull, so that a crowd costs one try. */
    CrateSet stuck[LEVEL_WAYS][2] = { { { { 0 } } } };
    for (uint32_t i = first; i < team->count; i++) {
        const Player *player = team->players[i];
        const uint32_t number = player->crate - 1U;
        if (!is_handling(team, player) || crate_set_has(&moved, number)) {
            continue;
        }
        CrateSet *tried = &stuck[player->heave][player->action == ACTION_PULL];
        if (crate_set_has(tried, number)) {
            continue;
        }
        Heave heave;
        gather(&heave, team, player);
        if (!crate_sets_meet(&moved, &heave.members) && heave_group(&heave)) {
            crate_set_join(&moved, &heave.members);
            memset(stuck, 0, sizeof stuck);
        } else {
            crate_set_add(tried, number);
        }
    }
}

void crates_move(const Team *team)
{
    for (uint32_t i = 0; i < team->count; i++) {
        if (is_handling(team, team->players[i])) {
            heave_all(team, i);
            return;
        }
    }
}
