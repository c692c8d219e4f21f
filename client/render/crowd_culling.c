#include "client/render/crowd_culling.h"

#include <stdlib.h>

#include "client/render/figure_motion_estimate.h"
#include "shared/base/memory.h"

enum { COLUMNS = 96, ROWS = 54, SMALLEST_CROWD = 16 };

/* A body does not fill its box, so a place counts as covered only under this many. */
enum { LAYERS = 2 };
static const float LEAST_SHOWN = 0.2F; /* Of a box, for its player to be drawn. */

typedef struct Candidate {
    uint32_t index;
    float distance;
} Candidate;

/* How many boxes lie over each part of the screen. */
typedef struct Coverage {
    uint16_t layers[ROWS][COLUMNS];
} Coverage;

static int compare_candidates(const void *left, const void *right)
{
    const float difference =
        ((const Candidate *)left)->distance - ((const Candidate *)right)->distance;
    return (difference > 0) - (difference < 0);
}

static int32_t part_at(float pixel, int32_t pixels, int32_t cells)
{
    return (int32_t)glm_clamp(pixel / (float)pixels * (float)cells, 0, (float)(cells - 1));
}

/* Adds a body's box to the cover, unless too little of it would show. */
static bool try_to_place(Coverage *cover, const View *view, vec3s feet, float height)
{
    const vec3s half = glms_vec3_scale(view->right, 0.33F * height);
    vec2s low, high;
    if (!view_project(view, glms_vec3_sub(feet, half), &low) ||
        !view_project(view, moved(glms_vec3_add(feet, half), view->up, height), &high)) {
        return true;
    }
    const int32_t left = part_at(low.x, view->extent.width, COLUMNS);
    const int32_t top = part_at(high.y, view->extent.height, ROWS);
    const int32_t width = part_at(high.x, view->extent.width, COLUMNS) - left + 1;
    const int32_t area = width * (part_at(low.y, view->extent.height, ROWS) - top + 1);
    int32_t shown = 0;
    for (int32_t i = 0; i < area; i++) {
        shown += cover->layers[top + i / width][left + i % width] < LAYERS;
    }
    const bool placed = (float)shown >= LEAST_SHOWN * (float)area;
    for (int32_t i = 0; placed && i < area; i++) {
        cover->layers[top + i / width][left + i % width]++;
    }
    return placed;
}

void crowd_culling_find_buried(const Scene *scene, const View *view, bool *buried)
{
    const uint32_t count = scene->other_count;
    const float height = in_blocks(scene->stage->profile->height);
    Candidate *nearest = memory_new(count, sizeof *nearest);
    for (uint32_t i = 0; i < count; i++) {
        nearest[i] =
            (Candidate){ i, glms_vec3_distance(figure_feet(&scene->others[i]), view->pose.eye) };
    }
    qsort(nearest, count, sizeof *nearest, compare_candidates);
    Coverage cover = { 0 };
    for (uint32_t i = 0; i < count; i++) {
        const Figure *figure = &scene->others[nearest[i].index];
        buried[nearest[i].index] =
            count >= SMALLEST_CROWD && !try_to_place(&cover, view, figure_feet(figure), height);
    }
    free(nearest);
}
