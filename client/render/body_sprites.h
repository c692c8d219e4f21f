/* Blupi's own picture in each form and action: which frame, how large, and how it leans. */
#pragma once
#include "client/render/draw_list.h"
#include "client/render/figure_motion.h"

/* White and opaque, for the caller to colour. `since_landing` is in seconds. */
Billboard body_billboard(const DrawList *list, const Figure *figure, const FigureMotion *motion,
                         double since_landing);
/* An empty vehicle, as large as it is with its rider. `yaw` is in degrees. */
Billboard body_parked(const DrawList *list, Form form, vec3s floor, float yaw);

static inline Body figure_box(const Scene *scene, const Figure *figure)
{
    return form_body(scene->stage->profile, figure->form);
}
