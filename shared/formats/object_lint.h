/* Objects that are placed where they cannot do their job. */
#pragma once
#include "shared/formats/warnings.h"
#include "shared/sim/world.h"

/* The world is finished. */
void object_lint(const World *world, Warnings *warnings);
