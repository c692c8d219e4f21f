#include "shared/sim/movement_profile.h"

const char *const PROFILE_NAMES[PROFILE_COUNT] = { "classic", "stepper", "compact" };

const Profile PROFILES[PROFILE_COUNT] = {
    [PROFILE_CLASSIC] = {
        .half_width = LENGTH(35),
        .height = LENGTH(140),
        .walk = SPEED(550),
        .gravity = ACCELERATION(2200),
        .jump = SPEED(1000),
        .fastest_fall = SPEED(3000),
        .step_up = 0,
        .danger_radius = LENGTH(85),
        .order = ORDER_FALL_THEN_WALK,
    },
    [PROFILE_STEPPER] = {
        .half_width = LENGTH(35),
        .height = LENGTH(140),
        .walk = SPEED(550),
        .gravity = ACCELERATION(2500),
        .jump = SPEED(1200),
        .fastest_fall = SPEED(1000),
        .step_up = BLOCK,
        .danger_radius = LENGTH(85),
        .order = ORDER_WALK_THEN_FALL,
    },
    /* For the original game's levels: its doors are one block high, and its mines stand so close
     * that a wider radius could not be jumped. */
    [PROFILE_COMPACT] = {
        .half_width = LENGTH(28),
        .height = LENGTH(73),
        .walk = SPEED(250),
        .gravity = ACCELERATION(2500),
        .jump = SPEED(1200),
        .fastest_fall = SPEED(1000),
        .step_up = 0,
        .danger_radius = LENGTH(45),
        .order = ORDER_WALK_THEN_FALL,
    },
};
