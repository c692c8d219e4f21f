/* A hub's gateways: an arch round a picture of the world beyond, its medals, what keeps it shut,
 * and the ring in which the team gathers. */
#pragma once
#include "client/render/draw_list.h"
#include "client/render/gpu.h"

typedef struct Portals Portals;

Portals *portals_create(void);
void portals_destroy(Portals *portals); /* Accepts NULL. */

/* Adds all but their pictures to the list. */
void portals_draw(Portals *portals, DrawList *list);
/* The pictures have a texture of their own, so are drawn apart: with the sprite program, just
 * before the list's sprites, and with `sheer` just before its sheer ones. */
void portals_draw_pictures(Portals *portals, Gpu *gpu, bool sheer);

/* Just above the arch and its medals: where the foot of its name belongs. */
vec3s portal_label_place(const Scene *scene, uint32_t object);
