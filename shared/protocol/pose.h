/* Another player, at the precision that drawing needs. */
#pragma once
#include <string.h>

#include "shared/sim/player.h"
#include "shared/sim/progress.h"

enum {
    POSE_UNIT = BLOCK / 32,
    POSE_YAW_UNIT = 6 * DEGREE,
    POSE_YAWS = FULL_TURN / POSE_YAW_UNIT,
    POSE_WARPS = 4,
};

typedef enum {
    POSE_INVINCIBLE = 1,
    POSE_SHIELDED = 2,
    POSE_LOLLIPOP = 4,
    POSE_INVISIBLE = 8,
    POSE_DYNAMITE = 16,
    POSE_INVERTED = 32,
    POSE_OFFERS_BOOST = 64,
    POSE_FLAGS_END, /* One more than the last. */
} PoseFlag;

typedef struct Pose {
    int16_t at[AXIS_COUNT]; /* The feet, in POSE_UNIT: from the lift's centre, for a rider. */
    uint16_t lift;          /* As Player.lift. */
    uint8_t yaw;            /* In POSE_YAW_UNIT. */
    uint8_t action;         /* An Action. */
    uint8_t status;         /* A PlayerStatus. */
    uint8_t flags;          /* PoseFlag bits. */
    uint8_t form;           /* As player_form gives it. */
    uint8_t warps;          /* Modulo POSE_WARPS. */
} Pose;

/* `shared` is the team's progress, or NULL in a race. */
Pose pose_of(const World *world, const Progress *shared, const Player *player);
static inline Power pose_power(const Pose *pose)
{
    if (pose->flags & POSE_INVISIBLE) {
        return POWER_POTION;
    }
    return pose->flags & POSE_LOLLIPOP ? POWER_LOLLIPOP : POWER_NONE;
}

static inline bool pose_is_airborne(const Pose *pose)
{
    return pose->action == ACTION_JUMP || pose->action == ACTION_AIR;
}

static inline int16_t pose_coordinate(int32_t units)
{
    return (int16_t)clamp_i32(units, INT16_MIN, INT16_MAX);
}

/* In the fields that seldom change. */
static inline bool pose_same_condition(const Pose *a, const Pose *b)
{
    return a->lift == b->lift && a->status == b->status && a->flags == b->flags &&
           a->form == b->form && a->warps == b->warps;
}

static inline bool pose_equal(const Pose *a, const Pose *b)
{
    return memcmp(a->at, b->at, sizeof a->at) == 0 && a->yaw == b->yaw && a->action == b->action &&
           pose_same_condition(a, b);
}
