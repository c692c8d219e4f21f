#include "shared/protocol/pose.h"

#include <assert.h>
#include <string.h>

#include "shared/sim/signals.h"

enum {
    ACTION_BITS = 4,
    STATUS_BITS = 2,
    FLAG_BITS = 7,
    FORM_BITS = 3,
    WARP_BITS = 3,
    LIFT_BITS = 13
};
/* The longest codes for a move on one axis and for a turn, and how many put_flags there are. */
enum { MOST_MOVE_BITS = 32, MOST_TURN_BITS = 15, MOST_YAWS = 128, SKIP_BITS = 6 };

static_assert(ACTION_COUNT <= 1 << ACTION_BITS, "every action can be written");
static_assert(PLAYER_STATUS_COUNT <= 1 << STATUS_BITS, "and every status");
static_assert(POSE_FLAGS_END <= 1 << FLAG_BITS, "and every flag");
static_assert(FORM_COUNT == 1 << FORM_BITS, "and every form, and any bits are one");
static_assert(POSE_WARPS <= 1 << WARP_BITS, "and every count of warps");
static_assert(MAX_OBJECTS < 1 << LIFT_BITS, "and every lift, counting from 1");
static_assert(ACTION_BITS <= 8 && STATUS_BITS <= 8 && FLAG_BITS <= 8 && WARP_BITS <= 8 &&
                  LIFT_BITS <= 16,
              "a Pose holds what is read");
static_assert(MAX_WORLD_SIDE * BLOCK / POSE_UNIT <= INT16_MAX, "and any place in a world");
static_assert((UINT8_MAX + 1) % POSE_WARPS == 0, "a player's count of warps wraps with a pose's");
static_assert((int)POSE_YAWS <= MOST_YAWS, "a turn takes at most MOST_TURN_BITS");
static_assert(AXIS_COUNT * MOST_MOVE_BITS + MOST_TURN_BITS + SKIP_BITS + ACTION_BITS + STATUS_BITS +
                      FLAG_BITS + FORM_BITS + WARP_BITS + LIFT_BITS <=
                  MAX_POSE_BITS,
              "there is room for the longest pose");

static const Pose NO_POSE = { .lift = 0 };

Pose pose_of(const World *world, const Progress *shared, const Player *player)
{
    Vec3 feet = player->position;
    const Object *deck = player->lift != 0 ? &world->objects[player->lift - 1] : NULL;
    if (deck && !shared && wiring_lift(&world->wiring, deck)) {
        deck = NULL; /* Only this racer knows where their own lift has got to. */
    }
    if (deck) {
        /* The lift costs no bytes, and so neither does a rider who stands still. */
        const Moment then = moment_of(world, shared, player->clock + player->hold);
        feet = vec3_sub(feet, routed_position(&then, deck, then.clock));
    }
    Pose pose = {
        .lift = deck ? player->lift : 0,
        .yaw = (uint8_t)(divide_rounded(player->yaw, POSE_YAW_UNIT) % POSE_YAWS),
        .action = (uint8_t)player->action,
        .status = (uint8_t)player->status,
        .flags = (uint8_t)((player->invincible > 0 ? POSE_INVINCIBLE : 0) |
                           (player->shield > 0 ? POSE_SHIELDED : 0) |
                           (player->power == POWER_LOLLIPOP ? POSE_LOLLIPOP : 0) |
                           (player->power == POWER_POTION ? POSE_INVISIBLE : 0) |
                           (player->dynamite != 0 ? POSE_DYNAMITE : 0) |
                           (player->inverted ? POSE_INVERTED : 0) |
                           (player_offers_boost(player) ? POSE_OFFERS_BOOST : 0)),
        .form = (uint8_t)player_form(player),
        .warps = player->warps % POSE_WARPS,
    };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        pose.at[axis] =
            (int16_t)clamp_i32(divide_rounded(feet.at[axis], POSE_UNIT), INT16_MIN, INT16_MAX);
    }
    return pose;
}

/* The fields that seldom change. */
static bool same_condition(const Pose *a, const Pose *b)
{
    return a->lift == b->lift && a->status == b->status && a->flags == b->flags &&
           a->form == b->form && a->warps == b->warps;
}

bool pose_equal(const Pose *a, const Pose *b)
{
    return memcmp(a->at, b->at, sizeof a->at) == 0 && a->yaw == b->yaw && a->action == b->action &&
           same_condition(a, b);
}

/* A walker covers about 6 units a snapshot, so the code's order grows with the baseline's age. */
static uint32_t move_order(uint32_t age)
{
    return age == 0 ? 10 : 3 + 31 - (uint32_t)__builtin_clz(age);
}

static uint32_t turn_order(uint32_t age)
{
    return age == 0 ? 6 : age > 2;
}

static bool put_flag(BitWriter *writer, bool flag)
{
    bits_put(writer, flag, 1);
    return flag;
}

void pose_write(BitWriter *writer, const Pose *pose, const Pose *base, uint32_t age)
{
    base = age == 0 ? &NO_POSE : base;
    if (!put_flag(writer, !pose_equal(pose, base))) {
        return;
    }
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        const int32_t move = pose->at[axis] - base->at[axis];
        if (axis != AXIS_Y || put_flag(writer, move != 0)) {
            bits_put_signed(writer, move, move_order(age));
        }
    }
    const int32_t turn = wrap_i32(pose->yaw - base->yaw + POSE_YAWS / 2, POSE_YAWS) - POSE_YAWS / 2;
    bits_put_signed(writer, turn, turn_order(age));
    if (!put_flag(writer, pose->action != base->action || !same_condition(pose, base))) {
        return;
    }
    bits_put(writer, pose->action, ACTION_BITS);
    if (put_flag(writer, !same_condition(pose, base))) {
        bits_put(writer, pose->status, STATUS_BITS);
        /* Far players are often sent whole, and most of them are plain walkers. */
        if (put_flag(writer, pose->flags != 0 || pose->form != FORM_FOOT)) {
            bits_put(writer, pose->flags, FLAG_BITS);
            bits_put(writer, pose->form, FORM_BITS);
        }
        bits_put(writer, pose->warps, WARP_BITS);
        if (put_flag(writer, pose->lift != 0)) {
            bits_put(writer, pose->lift, LIFT_BITS);
        }
    }
}

void pose_read(BitReader *reader, const Pose *base, uint32_t age, Pose *pose)
{
    *pose = age == 0 ? NO_POSE : *base;
    if (!bits_get(reader, 1)) {
        return;
    }
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        if (axis != AXIS_Y || bits_get(reader, 1)) {
            const int32_t at = pose->at[axis] + bits_get_signed(reader, move_order(age));
            pose->at[axis] = (int16_t)clamp_i32(at, INT16_MIN, INT16_MAX);
        }
    }
    pose->yaw = (uint8_t)wrap_i32(pose->yaw + bits_get_signed(reader, turn_order(age)), POSE_YAWS);
    if (!bits_get(reader, 1)) {
        return;
    }
    pose->action = (uint8_t)bits_get(reader, ACTION_BITS);
    if (bits_get(reader, 1)) {
        pose->status = (uint8_t)bits_get(reader, STATUS_BITS);
        const bool unusual = bits_get(reader, 1);
        pose->flags = unusual ? (uint8_t)bits_get(reader, FLAG_BITS) : 0;
        pose->form = (uint8_t)(unusual ? bits_get(reader, FORM_BITS) : FORM_FOOT);
        pose->warps = (uint8_t)bits_get(reader, WARP_BITS);
        pose->lift = bits_get(reader, 1) ? (uint16_t)bits_get(reader, LIFT_BITS) : 0;
    }
    reader->failed |= pose->action >= ACTION_COUNT || pose->status >= PLAYER_STATUS_COUNT;
}
