/* Aims the cone in each frame, and opens it as far as what is in the way calls for. */
#pragma once
#include "client/render/draw_list.h"

/* All zero has seen nothing yet. */
typedef struct CutawayMotion {
    vec3s eye, target; /* In the last frame. */
    float need;        /* The strength, but it goes past 1 so as to stay open for a moment. */
    float width;       /* From 0, which just shows the subject, to 1, which shows a room. */
    float roof, overhang;
} CutawayMotion;

/* For a list that has a subject, and all its blocks. */
CutawayCone cutaway_motion_follow(CutawayMotion *motion, const DrawList *list);
