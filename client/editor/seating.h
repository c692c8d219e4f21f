/* Where a thing goes so that it works: on the ground, in the water, or level with the floor. */
#pragma once
#include "client/editor/workbench.h"

/* For the pointer. If the aim is `found`, the thing belongs in `*cell`. */
Aim seating_aim(const Workbench *bench, const Thing *thing, Cell *cell);
/* Draws a lift's level route back out of the ground at either end, so that it runs from bank to
 * bank. One that is all in the ground is put on top. */
void seating_fit_route(const World *world, Thing *thing);
bool seating_is_solid(const World *world, Cell cell);
/* Whether it is a lift or a conveyor. */
bool seating_is_deck(const Thing *thing);
