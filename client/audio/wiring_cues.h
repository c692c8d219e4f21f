/* The sounds of plates, levers and gates, whoever works them. */
#pragma once
#include "client/audio/ears.h"

/* Something that is heard both when it goes on and when it goes off. */
typedef struct HeardToggle {
    Absence on, off;
} HeardToggle;

/* All zero has heard nothing yet. */
typedef struct WiringCues {
    HeardToggle plates[MAX_PLATES];
    HeardToggle levers[MAX_LEVERS];
    HeardToggle gates[MAX_GATES];
} WiringCues;

void wiring_cues_hear(WiringCues *cues, Ears *ears);
