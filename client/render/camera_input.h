/* What the player has done to the camera. */
#pragma once
#include <math.h>

/* All zero is the usual view. */
typedef struct CameraInput {
    float yaw;   /* Degrees round the player, from behind. */
    float pitch; /* Degrees farther down. */
    float zoom;  /* Doublings of the distance. */
    float field; /* Degrees wider. */
} CameraInput;

enum { USUAL_FIELD = 62 }; /* Degrees, from top to bottom. */

static inline CameraInput camera_input_limited(CameraInput camera_input)
{
    return (CameraInput){ remainderf(camera_input.yaw, 360),
                          fminf(fmaxf(camera_input.pitch, -44), 56),
                          fminf(fmaxf(camera_input.zoom, -0.9F), 1.1F), camera_input.field };
}
