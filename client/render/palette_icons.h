/* Small pictures of blocks, objects and signs for a palette, made of the world's own art. Lengths
 * are in pixels, from the top left. */
#pragma once
#include "client/render/gpu.h"
#include "client/render/view.h"

/* All zero is none. */
typedef struct PaletteIcons {
    Mesh blocks, sprites; /* Owned. */
} PaletteIcons;

typedef struct IconPlace {
    vec2s middle;
    float size;
} IconPlace;

/* Any id, even one that is invisible. `rgb` is for an id from ID_FIRST_COLOUR on. */
void palette_icons_add_block(PaletteIcons *icons, const Art *art, BlockId id, uint32_t rgb,
                             IconPlace place);
void palette_icons_add_object(PaletteIcons *icons, const Art *art, ObjectKind kind,
                              IconPlace place);
void palette_icons_add_sign(PaletteIcons *icons, const Art *art, IconPlace place);
/* Blupi. */
void palette_icons_add_spawn(PaletteIcons *icons, const Art *art, IconPlace place);
/* Draws what was added over all that is on the screen, and forgets it. */
void palette_icons_flush(PaletteIcons *icons, Gpu *gpu, Extent extent);
void palette_icons_free(PaletteIcons *icons);
