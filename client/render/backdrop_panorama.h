/* A picture wrapped round the eye, in plain coloured quads. Its coordinates are in degrees. */
#pragma once
#include "client/render/mesh.h"
#include "client/render/view.h"

typedef struct Panorama {
    Mesh *mesh;
    const View *view;
    Colour zenith, horizon;
    float scale;  /* Less than 1 behind a long lens, to show as much of it. */
    float travel; /* How far a side-on camera has gone, which slides nearer layers farther. */
    float climb;  /* The same upwards, from -1 to 1. */
    float tilt;   /* Degrees by which the horizon is lowered. */
    uint8_t seed; /* So that no two backdrops have the same clouds and hills. */
    double time;  /* Seconds. */
} Panorama;

typedef struct Spot {
    float around, above;
    Colour colour;
} Spot;

/* Covers what is there already. The corners may go round either way. */
void panorama_add(const Panorama *panorama, const Spot spots[4]);
/* Whether anything within `radius` of a place may be on the screen. */
bool panorama_shows(const Panorama *panorama, float around, float above, float radius);
/* The bare sky. At the horizon it has the fog's colour, so that far land melts into it. */
Colour panorama_sky(const Panorama *panorama, float above);
