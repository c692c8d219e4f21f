/* Cuts quads off at the opening's borders, so that what is left needs no shader that cuts. */
#pragma once
#include "client/render/cutaway_cone.h"
#include "client/render/mesh.h"

/* Adds what is outside. The round side is taken as flat across the quad, which should be small. */
void opening_clip(const CutawayCone *opening, const Quad *quad, Mesh *outside);
