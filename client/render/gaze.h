/* What the player has done to the camera. */
#pragma once
#include <math.h>

/* All zero is the usual view. */
typedef struct Gaze {
    float yaw;   /* Degrees round the player, from behind. */
    float pitch; /* Degrees farther down. */
    float zoom;  /* Doublings of the distance. */
    float field; /* Degrees wider. */
} Gaze;

enum { USUAL_FIELD = 62 }; /* Degrees, from top to bottom. */

static inline Gaze gaze_limited(Gaze gaze)
{
    return (Gaze){ remainderf(gaze.yaw, 360), fminf(fmaxf(gaze.pitch, -44), 56),
                   fminf(fmaxf(gaze.zoom, -0.9F), 1.1F), gaze.field };
}
