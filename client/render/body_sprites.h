/* Blupi's own picture in each form and action: which frame, how large, and how it leans. */
#pragma once
#include "client/render/draw_list.h"
#include "client/render/figure_motion_estimate.h"

/* White and opaque, for the caller to colour. `since_landing` is in seconds. */
Billboard body_billboard(const DrawList *list, const Figure *figure, const FigureMotion *motion,
                         double since_landing);
/* What is on the head of that same `body`: a springboard while they offer a boost, or else their
 * hat. False if there is nothing. */
bool body_headwear(const DrawList *list, const Figure *figure, const FigureMotion *motion,
                   double since_landing, const Billboard *body, Billboard *headwear);
/* Of a player who waits to be hatched. It rocks in fits, as if they were trying to get out. */
Billboard body_egg(const DrawList *list, const Figure *figure);
/* An empty vehicle, as large as it is with its rider. `yaw` is in degrees. */
Billboard body_parked(const DrawList *list, Form form, vec3s floor, float yaw);

static inline Body figure_box(const Scene *scene, const Figure *figure)
{
    return form_body(scene->stage->profile, figure->form);
}
