/* The inputs that led to each saved state, as a tree whose branches share their beginnings. */
#pragma once
#include "shared/formats/input_script.h"

/* The last step of a way through the tree. 0 is the start, which needs no holding. */
typedef uint32_t TrailEnd;

typedef struct TrailStep {
    TrailEnd before; /* Or, once it has no holders, the next free step. */
    uint32_t holders;
    Input input;
    uint16_t ticks;
} TrailStep;

/* All zero is empty. */
typedef struct Trail {
    TrailStep *steps; /* Owned. An end is an index plus 1. */
    uint32_t count;
    uint32_t held; /* How many of them are in use. */
    TrailEnd first_free;
} Trail;

void trail_free(Trail *trail);
TrailEnd trail_hold(Trail *trail, TrailEnd end);
/* Steps that nobody holds are used again. */
void trail_release(Trail *trail, TrailEnd end);
/* Exchanges a held end for one that is a tick longer. */
TrailEnd trail_add(Trail *trail, TrailEnd end, Input input);
void trail_write(const Trail *trail, TrailEnd end, Script *script);
