/* The --movement flag, which the server and the tools share. */
#pragma once
#include "shared/base/options.h"
#include "shared/sim/movement_profile.h"

/* `profile` receives a ProfileId, and should start as PROFILE_OF_WORLD. */
static inline Option movement_option(size_t *profile)
{
    return (Option){
        .name = "movement",
        .value = "PROFILE",
        .help = "classic, stepper or compact (default: the world's own)",
        .choice = profile,
        .names = PROFILE_NAMES,
        .name_count = PROFILE_COUNT,
    };
}
