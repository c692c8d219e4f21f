/* A world's blocks on the graphics card. A chunk is meshed when it first comes into view, so the
 * first frame of a large world comes as soon as that of a small one. */
#pragma once
#include "client/render/cutaway.h"
#include "client/render/edit_tracker.h"
#include "client/render/gpu.h"
#include "client/render/occlusion_culling.h"

typedef struct Terrain Terrain;

Terrain *terrain_create(const World *world, const Art *art, bool is_draft);
void terrain_destroy(Terrain *terrain); /* Accepts NULL. */

/* Catches up with a draft that has the size that it had. `document` is as for
 * edit_tracker_follow. */
Outdated terrain_follow(Terrain *terrain, const World *world, const Document *document);
/* How many times a chunk has been meshed. */
uint32_t terrain_meshings(const Terrain *terrain);

/* Finds the chunks in the list's view, adds their fixtures to it, and lends it the sunlight. */
void terrain_prepare(Terrain *terrain, DrawList *list);
/* Hands over the solids of the chunks that are to be cut. They fill the screen, so it pays to pick
 * out the very quads. */
void terrain_hand_over(Terrain *terrain, const DrawList *list, Cutaway *cutaway);
/* Then picks out the quads that may show, and hides what is behind its solids. */
void terrain_sift(Terrain *terrain, const View *view, const Cutaway *cutaway, Occlusion *occlusion);
/* Draws one pass with the program in use, farthest first: of the chunks that are within `cells`,
 * or of the rest. */
void terrain_draw(const Terrain *terrain, Gpu *gpu, Pass pass, const CutCells *cells, bool within);
/* The solids that were not handed over, nearest first, so that hidden pixels are not shaded. */
void terrain_draw_solids(const Terrain *terrain, Gpu *gpu);
/* Draws what is invisible in play, in the nearer of the chunks that were found. */
void terrain_draw_unseen(Terrain *terrain, Gpu *gpu, const World *world);
