/* Picks a spawn for a world whose file gives none. */
#pragma once
#include "shared/formats/warnings.h"
#include "shared/sim/world.h"

/* Sets the spawn on plain ground under the open sky, clear of enemies: at the height that has the
 * most such ground, in its widest patch, facing the world's middle. Warns if there is none. */
void spawn_search(World *world, Warnings *warnings);
