/* Finds the way for a wire: along the floor where there is one, then by walls, and only then
 * through the air or through rock. The search is A*, and its effort is bounded. */
#pragma once
#include "client/render/coordinates.h"
#include "shared/base/bytes.h"
#include "shared/sim/world.h"

typedef struct WireRouter WireRouter;

WireRouter *wire_router_create(const World *world);
void wire_router_destroy(WireRouter *router);

/* A wire that ran through something else would seem to belong to it. */
void wire_router_avoid(WireRouter *router, Cell cell);
/* Appends the wire's corners to `corners`, as vec3s: at least the floors of its two ends. If there
 * is no effort left for this wire or for this router, they are all, and it hangs straight. */
void wire_router_lay(WireRouter *router, Cell from, Cell to, Buffer *corners);
