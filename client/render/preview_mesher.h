/* Meshes blocks that are not quite there: those about to be painted, pasted or removed, and those
 * that are invisible in play. They are translucent, unlit and come in plain shapes. */
#pragma once
#include "client/render/art.h"
#include "client/render/mesh.h"
#include "shared/formats/brush_shapes.h"

/* Each adds to the mesh. A huge shape is sampled coarsely, so time and quads are bounded. */

/* What a brush would do to a world. `rgb` is for a block from ID_FIRST_COLOUR on. */
void preview_mesh_brush(Mesh *mesh, const Art *art, const World *world, const Brush *brush,
                        uint32_t rgb);
/* All the blocks of a world, which need not be finished. */
void preview_mesh_world(Mesh *mesh, const Art *art, const World *world);
/* The invisible walls and the wind of the chunk that starts at a cell. */
void preview_mesh_unseen(Mesh *mesh, const Art *art, const World *world, Cell first);

/* How an id is shown where it must be, even if it is invisible in play. Air is a removal. */
BlockArt preview_look(const Art *art, BlockId id, uint32_t rgb);
