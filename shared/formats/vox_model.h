/* The voxels of one model in a `.vox` file: MagicaVoxel's list, or Teardown's compressed box. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/base/error.h"
#include "shared/sim/units.h"

enum { VOX_VOXEL_BYTES = 4 };

typedef struct VoxModel {
    Cell size;
    /* Each is x, y, z and a colour index. If compressed: a zlib stream of an index for every cell,
     * along x, then y, then z. */
    Bytes voxels;
    bool compressed;
    bool empty;
} VoxModel;

/* On failure it sets the error itself. */
typedef bool VoxVisitor(void *context, Cell voxel, uint8_t index);

/* What a visit costs: its cells, and the bytes to inflate, which need not yield any. */
int64_t vox_model_work(const VoxModel *model);
/* Goes through the voxels that are not empty space, a row at a time in memory. False if the model
 * is damaged, or once `visit` is. */
bool vox_model_visit(const VoxModel *model, VoxVisitor *visit, void *context, Error *error);
