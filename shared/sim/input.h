/* All that a player can say about one tick. Never a position: that is the simulation's to say. */
#pragma once
#include "shared/sim/units.h"

enum {
    INPUT_FULL = 127,
    KEY_TURN = 180 * DEGREE / TICKS_PER_SECOND,
    MAX_TURN = 30 * DEGREE, /* A tick, by mouse. */
};

typedef enum {
    BUTTON_JUMP = 1 << 0,
    BUTTON_ACTION = 1 << 1,
    BUTTON_RESPAWN = 1 << 2,
    BUTTON_DOWN = 1 << 3,   /* Crouches, descends, lets go and pulls. */
    BUTTON_ASSIST = 1 << 4, /* A setting more than a button: see assist.h. */
    BUTTON_ALL = (1 << 5) - 1,
} Button;

typedef struct Input {
    int8_t forward; /* -INPUT_FULL..INPUT_FULL */
    int8_t strafe;  /* The same; positive is to the right. */
    int16_t turn;   /* -MAX_TURN..MAX_TURN; positive is to the right. */
    uint8_t buttons;
} Input;

static inline bool input_equal(Input a, Input b)
{
    return a.forward == b.forward && a.strafe == b.strafe && a.turn == b.turn &&
           a.buttons == b.buttons;
}

/* Whether nobody need be at the controls to give it. */
static inline bool input_is_neutral(Input input)
{
    input.buttons &= (uint8_t)~BUTTON_ASSIST;
    return input_equal(input, (Input){ 0 });
}

/* The nearest input that an honest player could give. */
static inline Input input_clamped(Input input)
{
    return (Input){
        .forward = (int8_t)max_i32(input.forward, -INPUT_FULL),
        .strafe = (int8_t)max_i32(input.strafe, -INPUT_FULL),
        .turn = (int16_t)clamp_i32(input.turn, -MAX_TURN, MAX_TURN),
        .buttons = input.buttons & BUTTON_ALL,
    };
}
