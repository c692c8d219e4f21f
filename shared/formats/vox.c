#include "shared/formats/vox.h"

#include <stdlib.h>

#include "shared/formats/vox_scene.h"

/* Their axes are right-handed with Z up and ours left-handed with Y up, so exchanging the two
 * mirrors nothing. */
static Cell scene_cell(const VoxInstance *instance, Cell voxel)
{
    const Cell theirs = vox_transform_apply(&instance->transform, voxel);
    return cell_of(theirs.x, theirs.z, theirs.y);
}

/* Around the models' boxes, not their voxels, so that sculpting does not shift the coordinates. */
static CellRange scene_bounds(const VoxScene *scene)
{
    CellRange bounds = range_of_cell(scene_cell(&scene->instances[0], cell_of(0, 0, 0)));
    for (uint32_t i = 0; i < scene->count; i++) {
        const VoxInstance *instance = &scene->instances[i];
        const Cell a = scene_cell(instance, cell_of(0, 0, 0));
        const Cell b = scene_cell(instance, cell_sub(instance->model->size, cell_of(1, 1, 1)));
        bounds = range_union(bounds, range_between(a, b));
    }
    return bounds;
}

typedef struct VoxelPainter {
    Foreign *foreign;
    const VoxFile *vox;
    Cell corner;
    const VoxInstance *instance;
    BlockId blocks[VOX_COLOURS]; /* Of each colour index, or air until that is first used. */
} VoxelPainter;

static bool paint(void *context, Cell voxel, uint8_t index)
{
    VoxelPainter *painter = context;
    Foreign *foreign = painter->foreign;
    BlockId *block = &painter->blocks[index];
    const Cell cell = cell_sub(scene_cell(painter->instance, voxel), painter->corner);
    return (*block != ID_AIR || world_add_colour(foreign->world, painter->vox->palette[index],
                                                 block, foreign->error)) &&
           foreign_store(foreign, cell, *block);
}

static bool build(Foreign *foreign, const VoxFile *vox, const VoxScene *scene)
{
    if (scene->count == 0) {
        return FAIL(foreign->error, "the scene has no visible voxels");
    }
    const CellRange bounds = scene_bounds(scene);
    const Cell size = range_size(bounds);
    if (max_i32(size.x, max_i32(size.y, size.z)) > MAX_WORLD_SIDE) {
        return FAIL(foreign->error, "the scene is %d x %d x %d, and the limit is %d a side", size.x,
                    size.z, size.y, MAX_WORLD_SIDE);
    }
    for (uint32_t i = 0; i < scene->count; i++) {
        if (!foreign_spend(foreign, vox_model_work(scene->instances[i].model))) {
            return false;
        }
    }
    foreign->world = world_create(size);
    VoxelPainter painter = { foreign, vox, .corner = bounds.first };
    for (uint32_t i = 0; i < scene->count; i++) {
        painter.instance = &scene->instances[i];
        if (!vox_model_visit(painter.instance->model, paint, &painter, foreign->error)) {
            return false;
        }
    }
    const uint32_t frames = vox->node_count > 0 ? vox->later_frames : vox->model_count - 1;
    warnings_tally(foreign->warnings, "animation frame", frames, "left out, after the first");
    warnings_tally(foreign->warnings, "hidden node", scene->hidden, "left out");
    return true;
}

bool vox_read(Foreign *foreign, Bytes file)
{
    VoxFile vox;
    VoxScene scene = { 0 };
    const bool good = vox_file_parse(&vox, file, foreign->error) &&
                      vox_scene_flatten(&scene, &vox, foreign->error) &&
                      build(foreign, &vox, &scene);
    free(scene.instances);
    vox_file_free(&vox);
    return good;
}
