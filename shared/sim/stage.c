#include "shared/sim/stage.h"

Stage stage_of(const World *world, ProfileId movement, Mode mode)
{
    const ProfileId profile = movement == PROFILE_OF_WORLD ? world->movement : movement;
    return (Stage){ world, &PROFILES[profile], mode, rules_latest() };
}
