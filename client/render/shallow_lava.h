/* Lava that is not solid. It harms only feet near the floor of its cell, so it is drawn shallow. */
#pragma once
#include "client/render/art.h"
#include "client/render/mesh.h"
#include "shared/sim/world.h"

/* 0 where there is none. */
float pool_depth(const World *world, Cell cell);
void pool_mesh(Mesh *mesh, const World *world, const Art *art, Cell cell);
