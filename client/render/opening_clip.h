/* Cuts quads off at the opening's borders, so that what is left needs no shader that cuts. */
#pragma once
#include "client/render/mesh.h"
#include "client/render/opening.h"

/* Adds what is outside. The round side is taken as flat across the quad, which should be small. */
void opening_clip(const Opening *opening, const Quad *quad, Mesh *outside);
