/* What stays fixed for a round: the world, and the rules it is played by. */
#pragma once
#include "shared/sim/world.h"

/* Replays name the rules that they were played by. A change to any rule raises this, and keeps the
 * old rule for them. */
enum { RULES_VERSION = 1 };

typedef enum { MODE_COOP, MODE_RACE, MODE_COUNT } Mode;

extern const char *const MODE_NAMES[MODE_COUNT];

typedef struct Stage {
    const World *world;     /* Borrowed. */
    const Profile *profile; /* The world's own, unless the host chose another. */
    Mode mode;
} Stage;

Stage stage_of(const World *world, ProfileId movement, Mode mode);
