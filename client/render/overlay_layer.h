/* Draws an overlay. */
#pragma once
#include "client/render/previews.h"
#include "client/render/ribbons.h"
#include "client/render/terrain.h"

/* All zero is one that has drawn nothing yet. */
typedef struct OverlayLayer {
    Previews previews;
    Ribbons ribbons;

    /* The scene as it would be if players walked in the layer that is being edited. */
    World world;
    Stage stage;
    Scene scene;
} OverlayLayer;

void overlay_layer_free(OverlayLayer *layer);

/* The scene to draw in place of this one, so that a side-on world is cut open at the overlay's
 * depth. It is valid for as long. */
const Scene *overlay_layer_cut(OverlayLayer *layer, const Scene *scene, const Overlay *overlay);
/* `world` is as it was before the cut. `edited` is whether it has changed since the last frame. */
void overlay_layer_gather(OverlayLayer *layer, DrawList *list, const Overlay *overlay,
                          const World *world, bool edited);
/* After all else. */
void overlay_layer_draw(OverlayLayer *layer, Gpu *gpu, Terrain *terrain, const Overlay *overlay,
                        Lens lens);
