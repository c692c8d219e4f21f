/* Shows what opens what: a wire from each sender to what needs its signal, and lamps at both ends.
 */
#pragma once
#include "client/render/draw_list.h"

typedef struct Wires Wires;

/* Lays them, once for each world. NULL if it has no signals, which both others accept. */
Wires *wires_create(const World *world);
void wires_destroy(Wires *wires);
void wires_draw(const Wires *wires, DrawList *list);
