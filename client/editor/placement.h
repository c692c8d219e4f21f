/* Where a thing goes so that it works: on the ground, in the water, or level with the floor. */
#pragma once
#include "client/editor/workbench.h"

/* For the pointer. If the aim is `found`, the thing belongs in `*cell`. */
Aim placement_aim(const Workbench *bench, const Thing *thing, Cell *cell);
/* Where a lift from that cell stops to reach what the pointer is on, if that is higher: beside a
 * wall, or level with a floor and at its near edge. */
bool placement_find_landing(const Workbench *bench, Cell from, Cell *landing);
/* Puts a thing down. A deck in the floor takes the place of the block there. */
void placement_write(const World *world, const Thing *thing, Buffer *edit);
/* Draws a lift's level route back out of the ground at either end, so that it runs from bank to
 * bank. One that is all in the ground is put on top. */
void placement_fit_route(const World *world, Thing *thing);
bool placement_is_solid(const World *world, Cell cell);
/* Whether it is a lift or a conveyor. */
bool placement_is_deck(const Thing *thing);
