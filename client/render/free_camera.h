/* A builder's camera. It flies through everything, or in a side-on world pans and zooms. */
#pragma once
#include "client/render/view.h"
#include "shared/sim/world.h"

#define FREE_CAMERA_FOCUS 1.5F /* Blocks above the feet that it is put to look at. */

typedef struct FreeCamera {
    vec3s place;      /* The eye, or side-on the point at the middle of the screen. */
    float yaw, pitch; /* Degrees, as in a CameraPose. Not used side-on. */
    float span;       /* Side-on: blocks from the top of the screen to the bottom. */
    vec3s velocity;   /* Blocks a second. */
} FreeCamera;

/* What the builder does to it in one frame. */
typedef struct Flight {
    vec3s
        thrust; /* From -1 to 1: to the right, up, and forward on the level, which is up side-on. */
    bool fast;
    float turn, dip; /* Degrees to the right, and down. */
    vec3s shift;     /* Blocks, for a view that is dragged. */
    float zoom;      /* Notches of a wheel toward `aim`. */
    vec3s aim;       /* The place under the pointer, which stays there in a zoom. */
} Flight;

/* Looking at someone's feet from behind and above, or from the side. */
FreeCamera free_camera_at(const World *world, vec3s feet, float yaw);
/* It stays within sight of the world. */
void free_camera_fly(FreeCamera *camera, const World *world, Flight flight, float elapsed);
CameraPose free_camera_pose(const FreeCamera *camera, const World *world);
