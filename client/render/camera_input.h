/* What the player has done to the camera. */
#pragma once
#include <math.h>
#include <stdbool.h>

/* All zero is the usual view. */
typedef struct CameraInput {
    float yaw;     /* Degrees round the player, from behind. */
    float pitch;   /* Degrees farther down. */
    float zoom;    /* Doublings of the distance. */
    float field;   /* Degrees wider. */
    float upright; /* The share by which the window is taller than wide, or 0. */
    bool loose;    /* It trails after the player, and does not turn when they do. */
} CameraInput;

enum { USUAL_FIELD = 62 }; /* Degrees, from top to bottom. */

static inline CameraInput camera_input_limited(CameraInput camera_input)
{
    camera_input.yaw = remainderf(camera_input.yaw, 360);
    camera_input.pitch = fminf(fmaxf(camera_input.pitch, -44), 56);
    camera_input.zoom = fminf(fmaxf(camera_input.zoom, -0.9F), 1.1F);
    return camera_input;
}
