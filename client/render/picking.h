/* What is seen where, in a frame that has been gathered. What is cut away does not count. */
#pragma once
#include "client/render/draw_list.h"

/* Finds the place on the block, crate, lift or sprite that a pixel shows. If it shows only sky,
 * returns false and gives a place some way out in that direction. */
bool picking_place(const DrawList *list, vec2s pixel, vec3s *place);
/* Whether no wall hides a point. */
bool picking_shows(const DrawList *list, vec3s point);

/* Where to point for someone who has no pointer. */
static inline vec2s picking_centre(const View *view)
{
    return (vec2s){ { (float)view->extent.width / 2, (float)view->extent.height / 2 } };
}
