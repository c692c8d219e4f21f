/* Decides where to look from: behind the player, or from the side if the world asks for that. */
#pragma once
#include "client/render/camera_input.h"
#include "client/render/figure_motion_estimate.h"
#include "client/render/view.h"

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
    float duck; /* Degrees of pitch. */

    /* For vehicles and flight. On foot they come to nothing. */
    FigureMotion motion;
    vec3s pace;   /* As figure_motion_pace. */
    float climb;  /* Blocks a second. */
    float drop;   /* Blocks down to the ground. */
    float survey; /* From 0 to 1: how much that ground matters. */
    float slack;  /* From 0 to 1: how loosely it follows a turn. */
} Camera;

/* Our own player, or whoever we are watching. */
const Figure *camera_subject(const Scene *scene);
/* Moves on by `elapsed` seconds. The eye keeps its distance, even inside a wall: see cutaway.h. */
CameraPose camera_update(Camera *camera, const Scene *scene, float elapsed);
