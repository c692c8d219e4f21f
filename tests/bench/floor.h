/* What ENet alone costs a server: our packet rates with no game and no encryption. */
#pragma once
#include <stdint.h>

/* Microseconds of CPU a player-second, or NaN if the packets did not get through. */
double floor_measure(int32_t players, int32_t seconds);
