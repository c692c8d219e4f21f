#include "shared/solver/explorer/state_key.h"

#include <string.h>

#include "shared/sim/mover_position.h"
#include "shared/sim/powers.h"
#include "shared/sim/signals.h"
#include "shared/solver/common/jump_arc.h"
#include "shared/solver/explorer/goal_flood.h"

enum { NEARBY = 5 * BLOCK, PARKING_GRAIN = 6 * BLOCK };

static uint64_t mix(uint64_t hash, int32_t value)
{
    hash = (hash + (uint32_t)value + 1) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 29;
}

/* The middle of a cell's floor is in the middle of a bucket, except for height. */
static uint64_t mix_point(uint64_t hash, Vec3 point, int32_t size)
{
    hash = mix(hash, (point.x + MAX_COORDINATE + size / 2) / size);
    hash = mix(hash, (point.y + MAX_COORDINATE) / size);
    return mix(hash, (point.z + MAX_COORDINATE + size / 2) / size);
}

static int32_t sign_of(int32_t value, int32_t least)
{
    return (value > least) - (value < -least);
}

/* A sum, as one crate is as good as another. It is 0 while all are at home. */
static uint64_t crates_within(const Moment *now, Vec3 point, int32_t reach, int32_t size)
{
    const MoverList *crates = &now->world->movers.of[MOVER_CRATE];
    uint64_t sum = 0;
    for (const Mover *crate = crates->items; crate < crates->items + crates->count; crate++) {
        const Vec3 place = mover_position(now, crate);
        const bool gone = mover_is_destroyed(now, crate);
        if ((gone || !vec3_equal(place, crate->home)) && abs(place.x - point.x) < reach &&
            abs(place.y - point.y) < reach && abs(place.z - point.z) < reach) {
            sum += (gone ? 0 : mix_point(0, place, size)) - mix_point(0, crate->home, size);
        }
    }
    return sum;
}

static uint64_t mix_mechanism(const Moment *now, uint32_t index, uint64_t hash)
{
    const Mechanism *mechanism = &now->world->mechanisms.items[index];
    return mix(hash, block_is_active(now, mechanism->middle, mechanism->id));
}

static uint64_t mix_wiring(uint64_t hash, const Moment *now)
{
    const Wiring *wiring = &now->world->wiring;
    for (uint32_t i = 0; i < wiring->signal_count; i++) {
        hash = mix(hash, signal_is_on(now, (SignalId)i));
    }
    return hash;
}

ProgressDigest progress_digest(const Moment *now)
{
    const World *world = now->world;
    const int32_t *values = now->progress->values;
    ProgressDigest digest = { mix_wiring(mix(0, values[SLOT_KEYS]), now),
                              .layout = crates_within(now, vec3_of(0, 0, 0), INT32_MAX, BLOCK) };
    const MoverList *crates = &world->movers.of[MOVER_CRATE];
    for (const Mover *crate = crates->items; crate < crates->items + crates->count; crate++) {
        digest.drops = mix(digest.drops, mover_value(now, crate, AXIS_Y) / BLOCK);
        digest.crates_moved |= mover_is_displaced(now, crate);
    }
    for (uint32_t i = 0; i < world->mechanisms.count; i++) {
        const BlockId id = world->mechanisms.items[i].id;
        const bool stamped = values[object_slot(world->object_count + i)] != 0;
        if (world_kind(world, id) == BLOCK_SWITCH) {
            digest.access = mix_mechanism(now, i, digest.access);
        } else if (world_kind(world, id) == BLOCK_KEY_DOOR) {
            digest.access = mix(digest.access, stamped);
        } else if (stamped && world_kind(world, id) != BLOCK_BRIDGE) {
            digest.layout += mix(1, (int32_t)i);
            digest.cleared++;
        }
    }
    for (uint32_t i = 0; i < world->object_count; i++) {
        digest.cleared += values[object_slot(i)] != 0 && is_obstacle(world->objects[i].kind);
    }
    return digest;
}

int32_t state_time_left(const Player *player)
{
    return powers_ticks_left(player) + player->shield + player->flattened + player->breath;
}

static uint64_t place_key(const World *world, ProgressDigest digest, const Player *player)
{
    enum { QUARTER_CHARGE = FULL_CHARGE / 4 + 1, BREATHS = BREATH_TICKS / 3 + 1 };
    const bool has_room = world->view != VIEW_SIDE && !player->on_ground;
    const bool timed = player->power != POWER_NONE || player->form == FORM_BALLOON;
    uint64_t key = mix_point(digest.access, player->position, has_room ? 2 * BLOCK : BLOCK);
    key = mix(key, (int32_t)player_form(player) << 8 | (int32_t)player->power << 4 |
                       (player->dynamite != 0) << 3 | (player->shield > 0) << 2 |
                       (player->lift != 0) << 1 | player->on_ground);
    return mix(key, (timed ? player->charge / QUARTER_CHARGE : 0) << 4 | player->breath / BREATHS);
}

/* How far round its loop something is, in steps of about a block. Rests count, so that waiting
 * through one is progress. */
static int32_t phase_of(const Route *route, int32_t clock)
{
    enum { SHORTEST = 20, LONGEST = 90 };
    const int32_t blocks = distance_between(route->from, route->to) / BLOCK + 1;
    return wrap_i32(clock, route_period(route)) / clamp_i32(route->out / blocks, SHORTEST, LONGEST);
}

/* Takes in the lift underfoot, and the nearest other thing on a route that passes close by. */
static uint64_t mix_route_phases(uint64_t hash, const Moment *now, const Player *player)
{
    const World *world = now->world;
    const Route *nearest = NULL;
    int32_t its_clock = 0;
    int64_t least = INT64_MAX;
    ObjectSearch search = object_search(&world->index, player->position);
    for (uint32_t i = 0; object_search_next(&search, &i);) {
        const Route *route = &world->objects[i].route;
        if (route->out == 0 || object_is_spent(now, i)) {
            continue;
        }
        const int32_t clock = routed_clock(now, &world->objects[i], now->clock);
        const int64_t distance =
            vec3_distance_squared(route_position(route, clock), player->position);
        if (i + 1 == player->lift) {
            hash = mix(hash, phase_of(route, clock));
        } else if (distance < least) {
            least = distance;
            nearest = route;
            its_clock = clock;
        }
    }
    return nearest ? mix(hash, phase_of(nearest, its_clock)) : hash;
}

static uint64_t motion_key(const Moment *now, uint64_t place, const Player *player)
{
    const bool side_on = now->world->view == VIEW_SIDE;
    uint64_t key =
        side_on || player->on_ground ? mix_point(place, player->position, HALF_BLOCK) : place;
    key = mix(key, sign_of(player->rise, SPEED(100)));
    const int32_t pace = player->speed / SPEED(200);
    key = mix(key, pace != 0 ? 4 * pace + way_quarter(way_facing(player->yaw)) : 0);
    return is_in_mid_jump(player) ? key : mix_route_phases(key, now, player);
}

Vec3 crate_at_hand(const Moment *now, Vec3 feet)
{
    enum { AT_HAND = 5 * HALF_BLOCK };
    const MoverList *crates = &now->world->movers.of[MOVER_CRATE];
    Vec3 found = NOWHERE;
    for (const Mover *crate = crates->items; crate < crates->items + crates->count; crate++) {
        const Vec3 foot = vec3_sub(mover_position(now, crate), vec3_of(0, HALF_BLOCK, 0));
        if (foot.y > found.y && !mover_is_destroyed(now, crate) &&
            vec3_distance_squared(foot, feet) < (int64_t)AT_HAND * AT_HAND) {
            found = foot;
        }
    }
    return found;
}

/* A floor has few enough of these to try them all, where it has too many layouts. As it is the
 * highest crate that counts, a stack is new wherever it is taken. A drop cannot be undone and may
 * fill a hole, so after one every place is new again. */
static uint64_t crate_key(const Moment *now, ProgressDigest digest, const Player *player)
{
    if (!digest.crates_moved || !player->on_ground || player->form != FORM_FOOT) {
        return 0;
    }
    const Vec3 foot = crate_at_hand(now, player->position);
    return vec3_equal(foot, NOWHERE) ? 0
                                     : mix(mix_point(digest.access + digest.drops, foot, BLOCK),
                                           cell_at(player->position).y);
}

void state_keys(const Moment *now, ProgressDigest digest, const Player *player,
                uint64_t keys[ARCHIVE_COUNT])
{
    const uint64_t place = place_key(now->world, digest, player);
    const bool side_on = now->world->view == VIEW_SIDE;
    const bool has_crates = now->world->movers.of[MOVER_CRATE].count > 0;
    memset(keys, 0, ARCHIVE_COUNT * sizeof *keys);
    keys[ARCHIVE_PLACE] = place;
    keys[ARCHIVE_MOTION] = motion_key(now, place, player);
    if (is_in_mid_jump(player)) {
        return;
    }
    if (has_crates) {
        keys[ARCHIVE_CRATE] = crate_key(now, digest, player);
        keys[ARCHIVE_NEARBY] =
            place + crates_within(now, player->position, NEARBY, side_on ? HALF_BLOCK : BLOCK);
    }
    if (has_crates || digest.layout != 0) {
        keys[ARCHIVE_LAYOUT] = place + digest.layout;
    }
    if (player->parked.form != FORM_FOOT && !FORMS[player->form].vehicle) {
        keys[ARCHIVE_PARKED] =
            mix_point(place + player->parked.form, player->parked.feet, PARKING_GRAIN);
    }
    if (digest.cleared > 0) {
        keys[ARCHIVE_CLEARED] = place;
    }
}

uint64_t deeds_key(const Moment *now)
{
    const World *world = now->world;
    const ProgressDigest digest = progress_digest(now);
    /* Without dynamite, what is destroyed was only run over on the way. A homing mine ends where
     * its chase does, which no two runs share. */
    const bool blasts = world->kind_counts[OBJECT_DYNAMITE] > 0;
    uint64_t key = digest.access + digest.layout;
    for (uint32_t i = 0; i < world->object_count; i++) {
        const ObjectKind kind = world->objects[i].kind;
        const bool in_the_way = blasts && is_obstacle(kind) && kind != OBJECT_HOMING_MINE;
        if ((in_the_way || kind == OBJECT_TREASURE) && now->progress->values[object_slot(i)] != 0) {
            key = mix(key, (int32_t)i);
        }
    }
    return key;
}

uint64_t parked_key(const Player *player)
{
    return player->parked.form == FORM_FOOT || FORMS[player->form].vehicle
               ? 0
               : mix_point(player->parked.form, player->parked.feet, 2 * BLOCK);
}

uint64_t trail_key(uint64_t deeds, const Player *player)
{
    const bool driven = FORMS[player->form].vehicle;
    const int32_t pace = player->form == FORM_HELICOPTER ? 0 : player->speed / SPEED(400);
    uint64_t key = mix_point(deeds, player->position, driven ? 3 * HALF_BLOCK : BLOCK);
    key = mix(key, (int32_t)player_form(player) << 8 | (int32_t)player->power << 4 |
                       (player->dynamite != 0) << 3 | (player->shield > 0) << 2 |
                       (is_in_mid_jump(player) && player->rise > 0) << 1 | player->on_ground);
    return mix(key, pace != 0 ? 4 * pace + way_quarter(way_facing(player->yaw)) : 0);
}
