/* A place to look from, and what follows from it: matrices, culling, and places on the screen. */
#pragma once
#include "client/render/coordinates.h"

enum { VIEW_DISTANCE = 128 }; /* Blocks. Fog hides everything by then. */
#define NEAR_PLANE 0.08F

/* In pixels of the drawable, which on a HiDPI screen are smaller than the window's. */
typedef struct Extent {
    int32_t width, height;
} Extent;

/* Angles are in degrees. */
typedef struct CameraPose {
    vec3s eye;
    float yaw;
    float pitch; /* Positive looks down. */
    float field; /* Of view, from top to bottom. */
} CameraPose;

typedef struct View {
    CameraPose pose;
    Extent extent;
    vec3s forward, right, up;
    mat4s matrix; /* From the world to clip space. */
    vec4s planes[6];
} View;

vec3s direction_from_angles(float yaw, float pitch);
View view_of(CameraPose pose, Extent extent);

/* Whether any of a cube with sides of 2 x `radius` may be on the screen. */
bool view_sees(const View *view, vec3s middle, float radius);
bool view_sees_bounds(const View *view, Bounds bounds);
/* Finds a point's pixel, from the top left. False if the point is behind the eye. */
bool view_project(const View *view, vec3s point, vec2s *pixel);
/* The direction, of length 1, in which a pixel looks. */
vec3s view_ray(const View *view, vec2s pixel);

/* Where to mark a point that need not be in view. */
typedef struct ScreenMark {
    vec2s pixel;
    vec2s way; /* Of length 1: from the middle of the screen toward the point, with Y down. */
    bool on_screen;
} ScreenMark;

/* A point that is off the screen or behind the eye is marked on the side toward which to turn,
 * `margin` pixels in from the edge. */
ScreenMark view_mark(const View *view, vec3s point, float margin);
/* The distance from the eye to the screen, in pixels. */
float view_focal_length(const View *view);
