#include "shared/formats/vox_scene.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/formats/byte_reader.h"

/* Nodes may be shared, so a few dozen of them can describe billions of copies. */
enum { MAX_VISITS = 1 << 18 };

typedef struct VoxFrame {
    Cursor children; /* Those still to visit. */
    VoxTransform transform;
} VoxFrame;

typedef struct Walk {
    const VoxFile *vox;
    VoxScene *scene;
    VoxFrame *path; /* From the root down. Owned, with room for every node once. */
    uint32_t depth;
    uint32_t visits;
} Walk;

static VoxTransform compose(const VoxTransform *outer, const VoxTransform *inner)
{
    VoxTransform both = { .offset = vox_transform_apply(outer, inner->offset) };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        const int32_t source = outer->source.at[axis];
        both.source.at[axis] = inner->source.at[source];
        both.sign.at[axis] = outer->sign.at[axis] * inner->sign.at[source];
    }
    return both;
}

static void add_instance(VoxScene *scene, const VoxModel *model, VoxTransform transform)
{
    if (model->empty) {
        return;
    }
    /* The pivot is a corner between voxels. Flipped about it, the cell from 0 to 1 becomes the one
     * from -1 to 0, whose number is -1. */
    const Cell size = model->size;
    Cell first = vox_transform_apply(&transform, cell_of(-size.x / 2, -size.y / 2, -size.z / 2));
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        first.at[axis] -= transform.sign.at[axis] < 0;
    }
    transform.offset = first;
    scene->instances = memory_grow(scene->instances, scene->count, sizeof *scene->instances);
    scene->instances[scene->count++] = (VoxInstance){ model, transform };
}

static bool visit(Walk *walk, uint32_t id, const VoxTransform *outer, Error *error)
{
    const VoxNode *node = vox_file_node(walk->vox, id);
    if (!node) {
        return FAIL(error, "the scene needs node %u, which is missing", id);
    }
    if (walk->depth == walk->vox->node_count) {
        return FAIL(error, "the scene's nodes form a loop");
    }
    if (++walk->visits > MAX_VISITS) {
        return FAIL(error, "the scene unfolds to more than the limit of %d nodes", MAX_VISITS);
    }
    const VoxTransform transform = compose(outer, &node->transform);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        if (abs(transform.offset.at[axis]) > VOX_MAX_OFFSET) {
            return FAIL(error, "node %u is moved too far", id);
        }
    }
    if (node->hidden) {
        walk->scene->hidden++;
    } else if (node->is_shape) {
        add_instance(walk->scene, &walk->vox->models[node->model], transform);
    } else {
        walk->path[walk->depth++] = (VoxFrame){ { .rest = node->children }, transform };
    }
    return true;
}

bool vox_scene_flatten(VoxScene *scene, const VoxFile *vox, Error *error)
{
    const VoxTransform identity = VOX_IDENTITY;
    *scene = (VoxScene){ 0 };
    if (vox->node_count == 0) {
        if (vox->model_count > 0) {
            add_instance(scene, &vox->models[0], identity);
        }
        return true;
    }
    Walk walk = { vox, scene, .path = memory_new(vox->node_count, sizeof(VoxFrame)) };
    bool good = visit(&walk, 0, &identity, error);
    while (good && walk.depth > 0) {
        VoxFrame *frame = &walk.path[walk.depth - 1];
        if (frame->children.rest.size > 0) {
            good = visit(&walk, cursor_u32(&frame->children), &frame->transform, error);
        } else {
            walk.depth--;
        }
    }
    free(walk.path);
    return good;
}
