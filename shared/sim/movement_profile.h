/* Movement profiles: the numbers that say how Blupi moves. */
#pragma once
#include "shared/sim/units.h"

typedef enum {
    PROFILE_CLASSIC,
    PROFILE_STEPPER,
    PROFILE_COMPACT,
    PROFILE_COUNT,
    PROFILE_OF_WORLD = PROFILE_COUNT, /* Where a host may choose: whichever the world names. */
} ProfileId;

typedef enum {
    ORDER_FALL_THEN_WALK, /* turn, gravity, jump, move Y, X, Z */
    ORDER_WALK_THEN_FALL, /* turn, move X, Z, jump, gravity, move Y */
} TickOrder;

/* Lengths in units, speeds in units a tick, gravity in units a tick squared. */
typedef struct Profile {
    int32_t half_width;
    int32_t height;
    int32_t walk;
    int32_t gravity;
    int32_t jump;
    int32_t fastest_fall;
    int32_t step_up;
    int32_t danger_radius; /* Of enemies and mines. */
    TickOrder order;
} Profile;

typedef struct Body {
    int32_t half_width;
    int32_t height;
} Body;

/* A walker's. */
static inline Body profile_body(const Profile *profile)
{
    return (Body){ profile->half_width, profile->height };
}

extern const Profile PROFILES[PROFILE_COUNT];
extern const char *const PROFILE_NAMES[PROFILE_COUNT];
