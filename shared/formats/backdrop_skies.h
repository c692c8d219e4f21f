/* The original's 32 regions, each of which has a backdrop and a sky. */
#pragma once
#include "shared/sim/world.h"

/* Of a World.backdrop. The usual one has the same as the first region. */
Sky backdrop_sky(uint8_t backdrop);
