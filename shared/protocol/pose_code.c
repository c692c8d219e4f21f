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

enum { ONE = 128 }; /* What the fractions below are of. */

/* The short way round, between yaws that are less than a turn and a half apart. */
static int32_t turn_between(int32_t from, int32_t to)
{
    const int32_t turn = to - from;
    return turn + POSE_YAWS * ((turn < -POSE_YAWS / 2) - (turn >= POSE_YAWS / 2));
}

/* The heading's age, in spans. Two poses tell of no motion, and it is 0, if there was a warp
 * between them, or a step on or off a lift. */
static int32_t spans_ahead(const Heading *heading)
{
    const bool known = heading->span > 0 && heading->earlier->warps == heading->base->warps &&
                       heading->earlier->lift == heading->base->lift;
    return known ? (int32_t)(heading->age * ONE / heading->span) : 0;
}

/* A guess at one number, and the order of the code for its miss, which grows with the age. */
typedef struct NumberGuess {
    int32_t value;
    uint32_t order;
} NumberGuess;

/* Where a coordinate gets to, if it moves by `pace` in a span. */
static int32_t carry_on(int32_t from, int64_t pace, int32_t spans)
{
    return pose_coordinate(from + divide_rounded(pace * spans, (int64_t)ONE * ONE));
}

static NumberGuess guess_yaw(const Heading *heading, int32_t spans)
{
    const int32_t yaw = heading->base->yaw;
    const int32_t turn = spans > 0 ? turn_between(heading->earlier->yaw, yaw) * spans / ONE : 0;
    return (NumberGuess){ yaw + clamp_i32(turn, 1 - POSE_YAWS / 2, POSE_YAWS / 2 - 1),
                          bits_width(heading->age / 8) };
}

static int32_t climb_of(const Pose *pose)
{
    return (pose->action == ACTION_JUMP) - (pose->action == ACTION_AIR);
}

static inline NumberGuess guess_height(const Heading *heading, int32_t spans, const Pose *pose)
{
    enum {
        HALF_GRAVITY = 13, /* POSE_UNIT a tick squared. */
        MEAN_CLIMB = 340,  /* POSE_UNIT a tick, over either half of a jump. */
    };
    const Pose *base = heading->base;
    const int32_t from = base->at[AXIS_Y];
    const uint32_t age = heading->age;
    if (!pose_is_airborne(base) && !pose_is_airborne(pose)) {
        return (NumberGuess){ from, 0 };
    }
    if (spans > 0 && pose_is_airborne(heading->earlier) && pose_is_airborne(base) &&
        pose_is_airborne(pose)) {
        const int64_t risen = from - heading->earlier->at[AXIS_Y];
        const int64_t drop = (int64_t)HALF_GRAVITY * heading->span * (age + heading->span);
        return (NumberGuess){ carry_on(from, risen * ONE - drop, spans),
                              bits_width(age * age / 64) };
    }
    const int32_t climb = clamp_i32(climb_of(base) + climb_of(pose), -1, 1);
    return (NumberGuess){ from + climb * (int32_t)(MEAN_CLIMB * age / ONE),
                          bits_width(3 * age / 2) };
}

typedef struct PlaceGuess {
    NumberGuess x, y, z;
} PlaceGuess;

/* `pose` has its action and its yaw. */
static inline PlaceGuess guess_place(const Heading *heading, int32_t spans, const Pose *pose)
{
    enum {
        HALF_YAW_UNIT = 7, /* Radians. */
        MOST_BEND = 16,    /* Yaw units, past which a small angle is no guide to its sine. */
    };
    const Pose *base = heading->base;
    const Pose *earlier = heading->earlier;
    const uint32_t order = bits_width(spans > 0 ? heading->age * heading->age / 24 : heading->age);
    PlaceGuess guess = { { base->at[AXIS_X], order },
                         guess_height(heading, spans, pose),
                         { base->at[AXIS_Z], order } };
    if (spans > 0) {
        /* A path bends as its walker turns, from the middle of one stretch to that of the next. */
        const int32_t turned = turn_between(earlier->yaw, pose->yaw);
        const int32_t sine = HALF_YAW_UNIT * clamp_i32(turned, -MOST_BEND, MOST_BEND);
        const int32_t cosine = ONE - sine * sine / (2 * ONE);
        const int32_t x = base->at[AXIS_X] - earlier->at[AXIS_X];
        const int32_t z = base->at[AXIS_Z] - earlier->at[AXIS_Z];
        guess.x.value = carry_on(guess.x.value, x * cosine + z * sine, spans);
        guess.z.value = carry_on(guess.z.value, z * cosine - x * sine, spans);
    }
    return guess;
}

void pose_write_change(BitWriter *out, const Pose *pose, const Heading *heading)
{
    const Pose *base = heading->base;
    const bool same_condition = pose_same_condition(pose, base);
    if (bits_put_flag(out, pose->action != base->action || !same_condition) &&
        bits_put_flag(out, pose->action != usual_next_action(base->action) || !same_condition)) {
        bits_put(out, pose->action, ACTION_BITS);
        if (bits_put_flag(out, !same_condition)) {
            write_condition(out, pose);
        }
    }
    const int32_t spans = spans_ahead(heading);
    const NumberGuess yaw = guess_yaw(heading, spans);
    const PlaceGuess place = guess_place(heading, spans, pose);
    BitWriter writer = *out; /* A copy, which the compiler can keep in registers. */
    bits_put_signed(&writer, turn_between(yaw.value, pose->yaw), yaw.order);
    bits_put_signed(&writer, pose->at[AXIS_X] - place.x.value, place.x.order);
    bits_put_signed(&writer, pose->at[AXIS_Y] - place.y.value, place.y.order);
    bits_put_signed(&writer, pose->at[AXIS_Z] - place.z.value, place.z.order);
    *out = writer;
}

static inline int32_t read_number(BitReader *reader, NumberGuess guess)
{
    return guess.value + bits_get_signed(reader, guess.order);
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
    const int32_t spans = spans_ahead(heading);
    pose->yaw = (uint8_t)wrap_i32(read_number(reader, guess_yaw(heading, spans)), POSE_YAWS);
    const PlaceGuess place = guess_place(heading, spans, pose);
    pose->at[AXIS_X] = pose_coordinate(read_number(reader, place.x));
    pose->at[AXIS_Y] = pose_coordinate(read_number(reader, place.y));
    pose->at[AXIS_Z] = pose_coordinate(read_number(reader, place.z));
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
