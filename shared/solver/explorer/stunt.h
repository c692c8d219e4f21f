/* The explorer's moves: something simple to attempt for a moment, in whatever form. */
#pragma once
#include "shared/sim/step.h"

typedef enum {
    STUNT_STAY,
    STUNT_GO,    /* Along the heading. */
    STUNT_EDGE,  /* The same, as far as the ground goes. */
    STUNT_REACH, /* To the aim, and stops there. A helicopter also takes its height. */
    STUNT_PULL,
} StuntKind;

typedef struct Stunt {
    StuntKind kind;
    int32_t heading; /* A yaw. */
    Vec3 aim;
    uint8_t buttons;
    int32_t ticks; /* At most. */
} Stunt;

/* The input for a stunt's tick, counting from 0. */
Input stunt_input(const Stage *stage, const Stunt *stunt, const Player *player, int32_t tick);
/* Whether the tick that has just been played calls for a new choice. */
bool stunt_is_over(const Stage *stage, const Progress *progress, const Stunt *stunt,
                   const Player *player, Events events);
