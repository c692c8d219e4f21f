/* Loose ends in a world's wiring. They are only warnings, as a world is built a line at a time. */
#pragma once
#include "shared/formats/warnings.h"
#include "shared/sim/world.h"

void wiring_lint(const World *world, Warnings *warnings);
