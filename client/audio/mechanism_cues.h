/* The sounds of switches and doors, whoever works them. */
#pragma once
#include "client/audio/ears.h"

/* All zero has heard nothing yet. */
typedef struct MechanismCues {
    int32_t worked[MAX_CHANGING_CELLS]; /* The clock when each was last heard to be. */
} MechanismCues;

void mechanism_cues_hear(MechanismCues *cues, Ears *ears);
