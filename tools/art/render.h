/* Draws one frame of a clip. */
#pragma once
#include "tools/art/canvas.h"
#include "tools/art/clip.h"
#include "tools/art/ray_march.h"

/* Working memory, several megabytes of it. Set canvas.side and ground before use. */
typedef struct ArtRenderer {
    ArtCanvas canvas;
    double ground; /* Pixels from the top of the cell to the underside of what stands. */
    double origin; /* The same, to the origin of the model that was last drawn. */
    Model model;
    Hit hits[CANVAS_MAX_SPAN + 1][CANVAS_MAX_SPAN + 1]; /* One over, for the last corners. */
} ArtRenderer;

/* Leaves the picture in renderer->canvas. */
void render_frame(ArtRenderer *renderer, const ArtClip *clip, int frame, double yaw);
