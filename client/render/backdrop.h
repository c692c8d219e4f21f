/* The sky and the far land, as plain coloured quads round the eye. */
#pragma once
#include "client/render/mesh.h"
#include "client/render/view.h"
#include "shared/sim/world.h"

/* Fills `mesh`, farthest first. `time` is in seconds, and moves the clouds. */
void backdrop_build(Mesh *mesh, const World *world, const View *view, double time);
