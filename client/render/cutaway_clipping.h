/* Cuts quads off at the cone's borders, so that what is left needs no shader that cuts. */
#pragma once
#include "client/render/cutaway_cone.h"
#include "client/render/mesh.h"

/* Adds what is outside. The round side is taken as flat across the quad, which should be small. */
void cutaway_clip(const CutawayCone *cone, const Quad *quad, Mesh *outside);
