/* Eyes, tracks and rotors, which several creatures and machines have. */
#pragma once
#include "tools/art/clip.h"

/* Adds the table on both sides, at `at` on the right and turned outwards by `yaw`. */
void add_pair(Model *model, Affine frame, PartList list, Vector at, double yaw, double roll);
/* A pair of angry eyes. */
void add_glare(Model *model, Affine frame, Vector at, double yaw);
/* A pair of caterpillar tracks, 46 pixels long, that move on by one cleat in a loop. */
void add_tracks(Model *model, Affine ground, double phase);
/* Three level blades, 30 pixels long, that turn by one blade in a loop. */
void add_rotor(Model *model, Affine hub, double phase, bool spinning);
