/* Shows what opens what: a wire from each sender to what needs its signal, and lamps at both ends.
 */
#pragma once
#include "client/render/draw_list.h"

typedef struct Wires Wires;

/* Lays them, once for each world. NULL if it has no signals, which the others accept. */
Wires *wires_create(const World *world);
/* Takes the place of `wires` after an edit that changed no blocks outside `changed`, which may be
 * empty. They are laid again only if their ends have changed, or blocks near them. */
Wires *wires_follow(Wires *wires, const World *world, CellRange changed);
void wires_destroy(Wires *wires);
void wires_draw(const Wires *wires, DrawList *list);
