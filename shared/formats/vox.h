/* MagicaVoxel's `.vox` scenes, which Goxel writes too. */
#pragma once
#include "shared/formats/foreign_context.h"

/* The world is the box around the visible models, and each voxel a plain block of its colour. */
bool vox_read(Foreign *foreign, Bytes file);
