/* Another player, at the precision that drawing needs, and the code for how one has changed. */
#pragma once
#include "shared/base/bits.h"
#include "shared/sim/player.h"
#include "shared/sim/progress.h"

enum {
    POSE_UNIT = BLOCK / 32,
    POSE_YAW_UNIT = 6 * DEGREE,
    POSE_YAWS = FULL_TURN / POSE_YAW_UNIT,
    POSE_WARPS = 8,
    MAX_POSE_BITS = 153,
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

bool pose_equal(const Pose *a, const Pose *b);

/* `base` is the pose `age` snapshots earlier. With an age of 0 there is none, and it is ignored. */
void pose_write(BitWriter *writer, const Pose *pose, const Pose *base, uint32_t age);
void pose_read(BitReader *reader, const Pose *base, uint32_t age, Pose *pose);
