#include "shared/formats/vox_model.h"

#define ZLIB_CONST
#include <zlib.h>

#include "shared/sim/grid.h"

int64_t vox_model_work(const VoxModel *model)
{
    return model->compressed ? (int64_t)model->size.x * model->size.y * model->size.z +
                                   (int64_t)model->voxels.size
                             : (int64_t)(model->voxels.size / VOX_VOXEL_BYTES);
}

static bool visit_list(const VoxModel *model, VoxVisitor *visit, void *context, Error *error)
{
    const Cell size = model->size;
    for (size_t at = 0; at < model->voxels.size; at += VOX_VOXEL_BYTES) {
        const uint8_t *voxel = model->voxels.data + at;
        if (voxel[0] >= size.x || voxel[1] >= size.y || voxel[2] >= size.z) {
            return FAIL(error, "the voxel %u %u %u is outside its model of %d x %d x %d", voxel[0],
                        voxel[1], voxel[2], size.x, size.y, size.z);
        }
        if (voxel[3] != 0 && !visit(context, cell_of(voxel[0], voxel[1], voxel[2]), voxel[3])) {
            return false;
        }
    }
    return true;
}

/* Asks for `wanted` bytes, and fails unless `expected` come. Teardown flushes its streams but does
 * not finish them, so running out of input is no fault in itself. */
static bool take(z_stream *stream, uint8_t *out, int32_t wanted, int32_t expected, Error *error)
{
    stream->next_out = out;
    stream->avail_out = (uInt)wanted;
    const int result = inflate(stream, Z_SYNC_FLUSH);
    if (result != Z_OK && result != Z_STREAM_END && result != Z_BUF_ERROR) {
        return FAIL(error, "a compressed model is damaged: %s",
                    stream->msg ? stream->msg : zError(result));
    }
    const int32_t given = wanted - (int32_t)stream->avail_out;
    return given == expected ||
           FAIL(error, "a compressed model is damaged: it has %s cells than its size",
                given < expected ? "fewer" : "more");
}

static bool visit_box(z_stream *stream, Cell size, VoxVisitor *visit, void *context, Error *error)
{
    uint8_t row[MAX_WORLD_SIDE];
    for (int32_t i = 0; size.x > 0 && i < size.y * size.z; i++) {
        if (!take(stream, row, size.x, size.x, error)) {
            return false;
        }
        for (int32_t x = 0; x < size.x; x++) {
            if (row[x] != 0 && !visit(context, cell_of(x, i % size.y, i / size.y), row[x])) {
                return false;
            }
        }
    }
    return take(stream, row, 1, 0, error);
}

bool vox_model_visit(const VoxModel *model, VoxVisitor *visit, void *context, Error *error)
{
    if (!model->compressed) {
        return visit_list(model, visit, context, error);
    }
    z_stream stream = { .next_in = model->voxels.data, .avail_in = (uInt)model->voxels.size };
    const bool good = (inflateInit(&stream) == Z_OK || FAIL(error, "out of memory")) &&
                      visit_box(&stream, model->size, visit, context, error);
    inflateEnd(&stream);
    return good;
}
