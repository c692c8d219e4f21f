/* Flattens the scene graph of a `.vox` file into a list of models and where they stand. */
#pragma once
#include "shared/formats/vox_chunks.h"

typedef struct VoxInstance {
    const VoxModel *model;
    VoxTransform transform; /* From a voxel's coordinates to its cell in the scene. */
} VoxInstance;

typedef struct VoxScene {
    VoxInstance *instances; /* The caller frees this, whether or not flattening succeeds. */
    uint32_t count;
    uint32_t hidden; /* Nodes left out, with all that is under them. */
} VoxScene;

/* Models with no voxels are left out. A file with no graph shows its first model. */
bool vox_scene_flatten(VoxScene *scene, const VoxFile *vox, Error *error);
