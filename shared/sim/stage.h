/* What stays fixed for a round: the world, and the rules it is played by. */
#pragma once
#include "shared/sim/rules.h"

typedef struct Stage {
    const World *world;     /* Borrowed. */
    const Profile *profile; /* The world's own, unless the host chose another. */
    Mode mode;
    const Rules *rules;
} Stage;

/* With the latest rules. */
Stage stage_of(const World *world, ProfileId movement, Mode mode);
