/* Sprites in the world: picked by viewing angle, turned to the camera, and sorted. */
#pragma once
#include "client/render/atlas.h"
#include "client/render/draw_list.h"

/* A square billboard about its middle, showing a clip of the object sheet. */
Billboard billboard_of(const DrawList *list, const Clip *clip, int64_t step, vec3s middle,
                       float size);
/* Changes its picture. `sheet` is the art's object sheet or Blupi's. */
void billboard_show(Billboard *billboard, const Art *art, const Sheet *sheet, Frame frame);
/* A plain spot of colour. */
Billboard billboard_disc(const DrawList *list, DiscEdge edge, vec3s middle, float size,
                         Colour colour);
/* Puts the lowest point of the clip that it shows at `floor`. */
void billboard_stand(Billboard *billboard, const Clip *clip, vec3s floor);
/* The `turn` for clip_frame of something at `place` that faces `yaw`. */
float billboard_turn(const DrawList *list, vec3s place, float yaw);
/* Does nothing if it is off the screen. */
void billboards_add(DrawList *list, Billboard billboard);
/* From 0 to 1: how far a sprite there should fade, for being so near the eye. */
float billboards_looming(const DrawList *list, vec3s place);
/* Makes one faint as far as it would cover the list's subject, or loom in front of the eye. */
void billboard_thin(Billboard *billboard, const DrawList *list);
/* Does that to all that have been added so far. */
void billboards_thin(DrawList *list);
/* Makes the quads of all that were added, farthest first. */
void billboards_finish(DrawList *list);
