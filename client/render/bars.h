/* Bars to hang from. They are rods, as a board could not be seen by whoever goes along it. */
#pragma once
#include "client/render/art.h"
#include "client/render/mesh.h"

void bar_mesh(Mesh *solid, Mesh *cutout, const World *world, const Art *art, Cell cell);
