/* Time, as every clock of ours counts it. */
#pragma once
#include <stdint.h>

typedef int64_t Nanos;

#define MILLISECOND ((Nanos)1000000)
#define SECOND (1000 * MILLISECOND)
