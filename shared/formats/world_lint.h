/* Finds the parts of a world that can never do their job, for its author. Loading does not. */
#pragma once
#include "shared/formats/warnings.h"
#include "shared/sim/world.h"

/* Adds one warning for each kind of fault, with its count and the first one's place. */
void world_lint(const World *world, Warnings *warnings);
