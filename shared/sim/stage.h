/* What stays fixed for a round: the world, and the rules it is played by. */
#pragma once
#include "shared/sim/world.h"

typedef enum { MODE_COOP, MODE_RACE, MODE_COUNT } Mode;

extern const char *const MODE_NAMES[MODE_COUNT];

typedef struct Stage {
    const World *world;     /* Borrowed. */
    const Profile *profile; /* The world's own, unless the host chose another. */
    Mode mode;
} Stage;

Stage stage_of(const World *world, ProfileId movement, Mode mode);
