/* Lines in the world that are as wide on the screen at any distance, with soft edges. */
#pragma once
#include "client/render/draw_list.h"

typedef struct Pen {
    Colour colour;
    float width;  /* Pixels, or more of them on a screen higher than 720. */
    float hidden; /* The share of its opacity that is left where something hides it. */
} Pen;

/* All zero is none. */
typedef struct Ribbons {
    const DrawList *list; /* Borrowed, for its view and its art. */
    Mesh seen;            /* Owned. Of the atlas, and to be hidden by what is in front. */
    Mesh through;         /* Owned. The same, to be drawn over everything. */
} Ribbons;

/* In blocks: how wide such a pixel is at a point. */
float ribbons_pixel_at(const Ribbons *ribbons, vec3s point);

void ribbons_add(Ribbons *ribbons, vec3s from, vec3s to, Pen pen);
/* Its colour becomes `end` along the way. */
void ribbons_add_fading(Ribbons *ribbons, vec3s from, vec3s to, Pen pen, Colour end);
void ribbons_add_box(Ribbons *ribbons, Bounds box, Pen pen);
/* Dashes that march toward `to`. */
void ribbons_add_dashes(Ribbons *ribbons, vec3s from, vec3s to, Pen pen);
void ribbons_add_arrow(Ribbons *ribbons, vec3s from, vec3s to, Pen pen);
/* A circle through `middle + right` and `middle + up`. */
void ribbons_add_ring(Ribbons *ribbons, vec3s middle, vec3s right, vec3s up, Pen pen);
/* A picture of the atlas that faces the camera, `size` blocks across. */
void ribbons_add_patch(Ribbons *ribbons, vec3s middle, float size, Patch patch, Pen pen);
