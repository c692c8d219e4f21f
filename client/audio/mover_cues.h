/* The sounds of crates, homing mines and dynamite. They have no events, so these come from the
 * progress, whoever moved them. */
#pragma once
#include "client/audio/ears.h"

typedef struct HeardCrate {
    Vec3 position;
    Absence sliding, resting, home;
} HeardCrate;

typedef struct HeardStick {
    int32_t lit;    /* The clock at which it was. */
    uint8_t blasts; /* Since then. */
} HeardStick;

/* All zero has heard nothing yet. */
typedef struct MoverCues {
    HeardCrate crates[MAX_CRATES];
    Absence awake[MAX_HOMING_MINES];
    HeardStick sticks[MAX_DYNAMITE];
} MoverCues;

void mover_cues_hear(MoverCues *cues, Ears *ears);
