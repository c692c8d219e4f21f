/* Bursts of dust and stars. A particle's place is a function of its burst's age, so there is
 * nothing to store or to step, and a burst that prediction takes back simply disappears. */
#pragma once
#include "client/render/draw_list.h"

typedef enum {
    BURST_DUST,
    BURST_SPLASH,
    BURST_PICKUP,
    BURST_DEATH,
    BURST_FIRE,      /* Of a mine, an enemy's machine or a vehicle. */
    BURST_SPLINTERS, /* Of a crate. */
    BURST_STING,
    BURST_POP,
    BURST_GLUE, /* Where a shot lands. */
    BURST_HATCH,
    BURST_BOOST,
    BURST_COUNT,
} Burst;

/* `age` is in seconds. No burst lasts longer than one, and one that is over draws nothing. */
void particles_draw(DrawList *list, Burst burst, vec3s origin, float age);
