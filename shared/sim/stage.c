#include "shared/sim/stage.h"

const char *const MODE_NAMES[MODE_COUNT] = { "coop", "race" };

Stage stage_of(const World *world, ProfileId movement, Mode mode)
{
    const ProfileId profile = movement == PROFILE_OF_WORLD ? world->movement : movement;
    return (Stage){ world, &PROFILES[profile], mode };
}
