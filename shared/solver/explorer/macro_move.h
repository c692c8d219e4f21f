/* The explorer's macro moves: something simple to attempt for a moment, in whatever form. */
#pragma once
#include "shared/sim/step.h"

typedef enum {
    MACRO_STAY,
    MACRO_GO,    /* Along the heading. */
    MACRO_EDGE,  /* The same, as far as the ground goes. */
    MACRO_REACH, /* To the aim, and stops there. A helicopter also takes its height. */
    MACRO_PULL,
    MACRO_LINE_UP, /* Round the crate that is at the aim, until it touches it along the heading. */
} MacroKind;

typedef struct MacroMove {
    MacroKind kind;
    int32_t heading; /* A yaw. */
    Vec3 aim;
    uint8_t buttons;
    int32_t ticks; /* At most. */
} MacroMove;

/* The input for a move's tick, counting from 0. */
Input macro_input(const Stage *stage, const MacroMove *move, const Player *player, int32_t tick);
/* Whether the tick that has just been played calls for a new choice. */
bool macro_is_over(const Stage *stage, const Progress *progress, const MacroMove *move,
                   const Player *player, Events events);
