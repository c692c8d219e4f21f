/* Decides where to look from: behind the player, or from the side if the world asks for that. */
#pragma once
#include "client/render/camera_input.h"
#include "client/render/view.h"
#include "client/session/scene.h"

/* All zero is a camera that has seen nothing yet. */
typedef struct Camera {
    CameraInput camera_input; /* The caller's to change. */

    /* Whom it followed in the last frame. A change in any of these is a cut. */
    bool placed;
    uint32_t world_serial;
    uint16_t subject;
    uint8_t warps;

    /* These ease toward where they should be. */
    vec3s focus;
    float yaw;
    float dodge; /* Degrees of pitch, to find room. */
    float distance;
} Camera;

/* Our own player or, while they are out of lives, a team-mate who is not. */
const Figure *camera_subject(const Camera *camera, const Scene *scene);
/* Moves on by `elapsed` seconds. The eye is never inside a wall. */
CameraPose camera_update(Camera *camera, const Scene *scene, float elapsed);

static inline vec3s figure_feet(const Figure *figure)
{
    return xyz(figure->position[AXIS_X], figure->position[AXIS_Y], figure->position[AXIS_Z]);
}
