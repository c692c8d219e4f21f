#include "shared/protocol/pose_code.h"

#include <assert.h>

enum {
    YAW_BITS = 6,
    COARSE_YAW_BITS = 4,
    COARSE_YAW_STEP = 4,
    ACTION_BITS = 4,
    GAIT_BITS = 2,
    STATUS_BITS = 2,
    FLAG_BITS = 7,
    FORM_BITS = 3,
    WARP_BITS = 2,
    LIFT_BITS = 13,
    CONDITION_BITS = 2 + WARP_BITS + STATUS_BITS + FLAG_BITS + FORM_BITS + LIFT_BITS,
    /* The longest codes for a miss on one axis and for a turn, and how many flags a change has. */
    MOST_MISS_BITS = 35,
    MOST_TURN_BITS = 13,
    CHANGE_FLAGS = 4,
};

static_assert(POSE_YAWS <= 1 << YAW_BITS, "every yaw can be written");
static_assert(POSE_YAWS / COARSE_YAW_STEP <= 1 << COARSE_YAW_BITS, "and every coarse one");
static_assert(ACTION_COUNT <= 1 << ACTION_BITS, "and every action");
static_assert(PLAYER_STATUS_COUNT <= 1 << STATUS_BITS, "and every status");
static_assert(POSE_FLAGS_END <= 1 << FLAG_BITS, "and every flag");
static_assert(FORM_COUNT == 1 << FORM_BITS, "and every form, and any bits are one");
static_assert(POSE_WARPS == 1 << WARP_BITS, "and every count of warps");
static_assert(MAX_OBJECTS < 1 << LIFT_BITS, "and every lift, counting from 1");
static_assert(FLAG_BITS <= 8 && LIFT_BITS <= 16, "a Pose holds what is read");
static_assert(YAW_BITS + GAIT_BITS + ACTION_BITS + 1 + CONDITION_BITS <= MAX_LOOKS_BITS,
              "there is room for the longest looks");
static_assert(CHANGE_FLAGS + ACTION_BITS + CONDITION_BITS + MOST_TURN_BITS +
                      AXIS_COUNT * MOST_MISS_BITS <=
                  MAX_CHANGE_BITS,
              "and for the longest change");

/* ---- What seldom changes ---- */

static bool is_plain(const Pose *pose)
{
    return pose->status == PLAYER_PLAYING && pose->flags == 0 && pose->form == FORM_FOOT &&
           pose->lift == 0;
}

static void write_condition(BitWriter *writer, const Pose *pose)
{
    bits_put(writer, pose->warps, WARP_BITS);
    if (bits_put_flag(writer, !is_plain(pose))) {
        bits_put(writer, pose->status, STATUS_BITS);
        bits_put(writer, pose->flags, FLAG_BITS);
        bits_put(writer, pose->form, FORM_BITS);
        if (bits_put_flag(writer, pose->lift != 0)) {
            bits_put(writer, pose->lift, LIFT_BITS);
        }
    }
}

static void read_condition(BitReader *reader, Pose *pose)
{
    pose->warps = (uint8_t)bits_get(reader, WARP_BITS);
    const bool unusual = bits_get(reader, 1);
    pose->status = (uint8_t)(unusual ? bits_get(reader, STATUS_BITS) : PLAYER_PLAYING);
    pose->flags = (uint8_t)(unusual ? bits_get(reader, FLAG_BITS) : 0);
    pose->form = (uint8_t)(unusual ? bits_get(reader, FORM_BITS) : FORM_FOOT);
    pose->lift = (uint16_t)(unusual && bits_get(reader, 1) ? bits_get(reader, LIFT_BITS) : 0);
    reader->failed |= pose->status >= PLAYER_STATUS_COUNT;
}

/* ---- Actions ---- */

/* What a player who is on the move does, in the order in which each leads to the next. */
static const uint8_t GAITS[] = { ACTION_MARCH, ACTION_JUMP, ACTION_AIR };
enum { NO_GAIT = sizeof GAITS };

static uint32_t gait_of(uint8_t action)
{
    uint32_t gait = 0;
    while (gait < NO_GAIT && GAITS[gait] != action) {
        gait++;
    }
    return gait;
}

static uint8_t usual_next_action(uint8_t action)
{
    const uint32_t gait = gait_of(action);
    return GAITS[gait == NO_GAIT ? 0 : (gait + 1) % NO_GAIT];
}

static bool is_airborne(const Pose *pose)
{
    return pose->action == ACTION_JUMP || pose->action == ACTION_AIR;
}

static uint8_t read_action(BitReader *reader)
{
    const uint32_t action = bits_get(reader, ACTION_BITS);
    reader->failed |= action >= ACTION_COUNT;
    return (uint8_t)action;
}

/* ---- Changes ----
 *
 * What the player is doing comes first, then the turn, then the place, as each helps to guess the
 * next. Only the miss is written. A guess may be wrong by any amount, which costs bits and nothing
 * else, so the figures here need not be those of the world's movement profile. */

static int32_t turn_between(int32_t from, int32_t to)
{
    return wrap_i32(to - from + POSE_YAWS / 2, POSE_YAWS) - POSE_YAWS / 2;
}

/* Two poses tell of no motion if there was a warp between them, or a step on or off a lift. */
static bool is_known(const Heading *heading)
{
    return heading->span > 0 && heading->earlier->warps == heading->base->warps &&
           heading->earlier->lift == heading->base->lift;
}

/* What a change over the heading's span comes to over its age. */
static int32_t carry_on(const Heading *heading, int64_t change, int64_t divisor)
{
    return divide_rounded(change * heading->age, divisor * heading->span);
}

static int32_t guess_yaw(const Heading *heading)
{
    const int32_t yaw = heading->base->yaw;
    return is_known(heading) ? yaw + carry_on(heading, turn_between(heading->earlier->yaw, yaw), 1)
                             : yaw;
}

/* `pose` has its action and its yaw. */
static Vec3 guess_place(const Heading *heading, const Pose *pose)
{
    enum {
        ONE = 128,
        HALF_GRAVITY = 13, /* In ONEths of a POSE_UNIT, a tick squared. */
        HALF_YAW_UNIT = 7, /* In ONEths of a radian. */
        MOST_BEND = 16,    /* Yaw units, past which the small angle below is no guide. */
    };
    const Pose *base = heading->base;
    Vec3 place = vec3_of(base->at[AXIS_X], base->at[AXIS_Y], base->at[AXIS_Z]);
    if (!is_known(heading)) {
        return place;
    }
    const Pose *earlier = heading->earlier;
    const Vec3 move =
        vec3_sub(place, vec3_of(earlier->at[AXIS_X], earlier->at[AXIS_Y], earlier->at[AXIS_Z]));
    /* A path bends as its walker turns, from the middle of the last stretch to that of this one. */
    const int32_t turned =
        turn_between(earlier->yaw, base->yaw) + turn_between(base->yaw, pose->yaw);
    const int64_t bend = (int64_t)HALF_YAW_UNIT * clamp_i32(turned, -MOST_BEND, MOST_BEND);
    const int64_t straight = ONE - bend * bend / ONE / 2;
    place.x += carry_on(heading, move.x * straight + move.z * bend, ONE);
    place.z += carry_on(heading, move.z * straight - move.x * bend, ONE);
    if (is_airborne(base) && is_airborne(pose)) {
        const int64_t drop = (int64_t)HALF_GRAVITY * heading->span * (heading->age + heading->span);
        place.y += carry_on(heading, (int64_t)move.y * ONE - drop, ONE);
    }
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        place.at[axis] = clamp_i32(place.at[axis], INT16_MIN, INT16_MAX);
    }
    return place;
}

/* The orders of the codes. Misses grow with the age, and are whole moves if there was no guess. */
typedef struct MissOrders {
    uint32_t turn;
    uint32_t at[AXIS_COUNT];
} MissOrders;

static MissOrders miss_orders(const Heading *heading, const Pose *pose)
{
    const uint32_t doublings = bits_width(heading->age) - 1;
    const uint32_t level =
        is_known(heading) ? bits_width(heading->age * heading->age / 6) : doublings + 2;
    const bool airborne = is_airborne(pose);
    const uint32_t height = airborne != is_airborne(heading->base) ? doublings + 3
                            : airborne                             ? level
                                                                   : 0;
    return (MissOrders){ doublings > 2, { level, height, level } };
}

void pose_write_change(BitWriter *writer, const Pose *pose, const Heading *heading)
{
    const Pose *base = heading->base;
    const bool same_condition = pose_same_condition(pose, base);
    if (bits_put_flag(writer, pose->action != base->action || !same_condition) &&
        bits_put_flag(writer, pose->action != usual_next_action(base->action) || !same_condition)) {
        bits_put(writer, pose->action, ACTION_BITS);
        if (bits_put_flag(writer, !same_condition)) {
            write_condition(writer, pose);
        }
    }
    const MissOrders orders = miss_orders(heading, pose);
    bits_put_signed(writer, turn_between(guess_yaw(heading), pose->yaw), orders.turn);
    const Vec3 guess = guess_place(heading, pose);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        bits_put_signed(writer, pose->at[axis] - guess.at[axis], orders.at[axis]);
    }
}

void pose_read_change(BitReader *reader, const Heading *heading, Pose *pose)
{
    *pose = *heading->base;
    if (bits_get(reader, 1)) {
        const bool unusual = bits_get(reader, 1);
        pose->action = unusual ? read_action(reader) : usual_next_action(pose->action);
        if (unusual && bits_get(reader, 1)) {
            read_condition(reader, pose);
        }
    }
    const MissOrders orders = miss_orders(heading, pose);
    pose->yaw =
        (uint8_t)wrap_i32(guess_yaw(heading) + bits_get_signed(reader, orders.turn), POSE_YAWS);
    const Vec3 guess = guess_place(heading, pose);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        pose->at[axis] = pose_coordinate(guess.at[axis] + bits_get_signed(reader, orders.at[axis]));
    }
}

/* ---- Looks ---- */

void pose_write_looks(BitWriter *writer, const Pose *pose)
{
    bits_put(writer, pose->yaw, YAW_BITS);
    const uint32_t gait = gait_of(pose->action);
    bits_put(writer, gait, GAIT_BITS);
    if (gait == NO_GAIT) {
        bits_put(writer, pose->action, ACTION_BITS);
    }
    if (bits_put_flag(writer, pose->warps != 0 || !is_plain(pose))) {
        write_condition(writer, pose);
    }
}

void pose_read_looks(BitReader *reader, Pose *pose)
{
    *pose = (Pose){ .yaw = (uint8_t)(bits_get(reader, YAW_BITS) % POSE_YAWS) };
    const uint32_t gait = bits_get(reader, GAIT_BITS);
    pose->action = gait == NO_GAIT ? read_action(reader) : GAITS[gait];
    if (bits_get(reader, 1)) {
        read_condition(reader, pose);
    }
}

void pose_write_coarse_looks(BitWriter *writer, const Pose *pose)
{
    if (!pose) {
        bits_put(writer, 0, 2);
        return;
    }
    Pose coarse = *pose;
    coarse.flags &= (uint8_t)~POSE_INVINCIBLE;
    if (bits_put_flag(writer, is_plain(&coarse) && gait_of(coarse.action) != NO_GAIT)) {
        bits_put(writer, coarse.warps, WARP_BITS);
        return;
    }
    bits_put_flag(writer, true);
    const uint32_t yaw = (coarse.yaw + COARSE_YAW_STEP / 2U) % POSE_YAWS;
    bits_put(writer, yaw / COARSE_YAW_STEP, COARSE_YAW_BITS);
    bits_put(writer, coarse.action, ACTION_BITS);
    write_condition(writer, &coarse);
}

bool pose_read_coarse_looks(BitReader *reader, Pose *pose)
{
    *pose = (Pose){ .yaw = POSE_NO_YAW, .action = ACTION_MARCH };
    if (bits_get(reader, 1)) {
        pose->warps = (uint8_t)bits_get(reader, WARP_BITS);
        return true;
    }
    if (!bits_get(reader, 1)) {
        return false;
    }
    pose->yaw = (uint8_t)(bits_get(reader, COARSE_YAW_BITS) * COARSE_YAW_STEP % POSE_YAWS);
    pose->action = read_action(reader);
    read_condition(reader, pose);
    return true;
}
