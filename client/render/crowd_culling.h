/* Finds the players who are buried in a crowd. Each costs as many pixels as one in full view, and
 * hundreds on one spot would have a software renderer paint the screen dozens of times. */
#pragma once
#include "client/render/view.h"
#include "client/session/scene.h"

/* Sets `buried[i]` for each of the scene's others. */
void crowd_culling_find_buried(const Scene *scene, const View *view, bool *buried);
