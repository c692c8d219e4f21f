/* The dictionaries of text that a `.vox` file's nodes, layers and frames carry. */
#pragma once
#include "shared/base/error.h"
#include "shared/formats/byte_reader.h"
#include "shared/formats/vox_transform.h"

/* What we use of one. A value that is absent has no data. */
typedef struct VoxAttributes {
    bool hidden;
    Bytes rotation;
    Bytes translation;
} VoxAttributes;

VoxAttributes vox_attributes_read(Cursor *chunk);
/* Sets those parts of a transform that a frame gives. */
bool vox_attributes_move(VoxAttributes frame, VoxTransform *transform, Error *error);
