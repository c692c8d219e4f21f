/* A small random world that is crowded with every kind of object, and four players who act, leave
 * and come back at random. The seed also chooses the view, contacts, profile and mode. */
#pragma once
#include "shared/sim/round.h"
#include "tests/sim/play.h"

enum { MELEE_SEATS = 4 };

typedef struct Melee {
    World *world;
    Round round;
    Random random;
} Melee;

Melee melee_open(int32_t seed);
void melee_close(Melee *melee);

#define SCOPED_MELEE __attribute__((cleanup(melee_close))) Melee

/* Whatever happens depends on `round` and `random` alone. */
void melee_step(Melee *melee);
/* The world as a seat's player has it. */
Moment melee_moment(const Melee *melee, uint32_t seat);
