#include "client/render/occlusion_culling.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"

/* A grid of samples is stretched over the window. A slit that passes between them is overlooked, so
 * they are about as fine as pixels. */
enum { COLUMNS = 1280, ROWS = 720, STRIP = 32, LANES = 4 };

/* A smaller quad, or a farther one, hides too little to repay the work. */
enum { LEAST_COVER_SAMPLES = 100, FARTHEST_COVER_BLOCKS = 40 };

static const float SEAM = 0.02F; /* Samples by which quads overlap, so that rounding parts none. */
static const float TIE = 1.01F;  /* Depths within this ratio are left to the depth buffer. */

/* STRIP columns of samples. Rows are worked on LANES at a time, for the compiler to vectorise. */
typedef struct CoverageStrip {
    uint32_t covered[ROWS]; /* A bit for each sample of a row, from the left. */
    float depths[ROWS];     /* What covers them is no farther than this. */
} CoverageStrip;

struct Occlusion {
    vec3s eye, right;
    vec3s across, upward, ahead; /* They turn an offset from the eye into x, y and w. */
    CoverageStrip strips[COLUMNS / STRIP];
};

/* A quad as the eye sees it. A corner at depth w falls on the column x / w and the row y / w. */
typedef struct ScreenQuad {
    float x[4], y[4], w[4];
    float nearest, farthest;
    int32_t left, right, bottom, top; /* The first and last samples round it. */
} ScreenQuad;

Occlusion *occlusion_create(void)
{
    return memory_new(1, sizeof(Occlusion));
}

void occlusion_destroy(Occlusion *occlusion)
{
    free(occlusion);
}

void occlusion_begin(Occlusion *occlusion, const View *view)
{
    const float focal_length = view_focal_length(view);
    occlusion->eye = view->pose.eye;
    occlusion->right = view->right;
    occlusion->ahead = view->forward;
    occlusion->across = moved(glms_vec3_scale(view->forward, (COLUMNS - 1) / 2.0F), view->right,
                              focal_length * COLUMNS / (float)view->extent.width);
    occlusion->upward = moved(glms_vec3_scale(view->forward, (ROWS - 1) / 2.0F), view->up,
                              focal_length * ROWS / (float)view->extent.height);
    memset(occlusion->strips, 0, sizeof occlusion->strips);
}

Corners corners_of(const Quad *quad)
{
    Corners corners;
    for (int32_t i = 0; i < 4; i++) {
        const Vertex *corner = &quad->corners[i];
        corners.x[i] = corner->position.x;
        corners.y[i] = corner->position.y;
        corners.z[i] = corner->position.z;
        corners.aside[i] = corner->aside;
    }
    return corners;
}

static inline float least_of(const float values[4])
{
    return glm_min(glm_min(values[0], values[1]), glm_min(values[2], values[3]));
}

static inline float most_of(const float values[4])
{
    return glm_max(glm_max(values[0], values[1]), glm_max(values[2], values[3]));
}

/* The ends of a quad on the screen, along the axis of `places`, if the near plane cuts it. */
static vec2s clipped_ends(const float places[4], const float w[4])
{
    vec2s ends = xy(INFINITY, -INFINITY);
    for (int32_t i = 0; i < 4; i++) {
        for (int32_t j = 0; j < 4 && w[i] >= NEAR_PLANE; j++) {
            const float share = w[j] < NEAR_PLANE ? (w[i] - NEAR_PLANE) / (w[i] - w[j]) : 0;
            const float end = glm_lerp(places[i], places[j], share) / glm_lerp(w[i], w[j], share);
            ends = xy(glm_min(ends.x, end), glm_max(ends.y, end));
        }
    }
    return ends;
}

/* Whether the triangle of the first corner, `corner` and the next one runs anticlockwise. */
static inline bool faces_the_eye(const float columns[4], const float rows[4], int32_t corner)
{
    return (columns[corner] - columns[0]) * (rows[corner + 1] - rows[0]) >
           (rows[corner] - rows[0]) * (columns[corner + 1] - columns[0]);
}

/* Returns false if it is turned away, or off the screen. */
static bool project(const Occlusion *occlusion, const Corners *corners, ScreenQuad *restrict quad)
{
    const vec3s eye = occlusion->eye, right = occlusion->right;
    const vec3s across = occlusion->across, upward = occlusion->upward, ahead = occlusion->ahead;
    float columns[4], rows[4];
    for (int32_t i = 0; i < 4; i++) {
        const float x = corners->x[i] - eye.x + right.x * corners->aside[i];
        const float y = corners->y[i] - eye.y;
        const float z = corners->z[i] - eye.z + right.z * corners->aside[i];
        quad->x[i] = x * across.x + y * across.y + z * across.z;
        quad->y[i] = x * upward.x + y * upward.y + z * upward.z;
        quad->w[i] = x * ahead.x + y * ahead.y + z * ahead.z;
        columns[i] = quad->x[i] / quad->w[i];
        rows[i] = quad->y[i] / quad->w[i];
    }
    quad->nearest = least_of(quad->w);
    quad->farthest = most_of(quad->w);
    vec2s wide = xy(least_of(columns), most_of(columns)), tall = xy(least_of(rows), most_of(rows));
    if (quad->nearest < NEAR_PLANE) {
        wide = clipped_ends(quad->x, quad->w);
        tall = clipped_ends(quad->y, quad->w);
    } else if (!faces_the_eye(columns, rows, 1) && !faces_the_eye(columns, rows, 2)) {
        return false;
    }
    if (!(wide.x < COLUMNS && wide.y > -1 && tall.x < ROWS && tall.y > -1)) {
        return false;
    }
    quad->left = (int32_t)glm_max(wide.x, 0);
    quad->right = (int32_t)glm_min(wide.y + 1, COLUMNS - 1);
    quad->bottom = (int32_t)glm_max(tall.x, 0);
    quad->top = (int32_t)glm_min(tall.y + 1, ROWS - 1);
    return true;
}

/* The samples of a strip from `column` to its right end, and from its left end to `column`. */
static uint32_t bits_from(int32_t column)
{
    return UINT32_MAX << (uint32_t)column % STRIP;
}

static uint32_t bits_to(int32_t column)
{
    return UINT32_MAX >> (STRIP - 1 - (uint32_t)column % STRIP);
}

static bool is_covered(const Occlusion *occlusion, const ScreenQuad *quad, float depth)
{
    uint32_t bits = bits_from(quad->left);
    for (int32_t at = quad->left / STRIP, last = quad->right / STRIP; at <= last; at++) {
        bits &= at == last ? bits_to(quad->right) : UINT32_MAX;
        const CoverageStrip *strip = &occlusion->strips[at];
        uint32_t open[LANES] = { 0 };
        for (int32_t row = quad->bottom; row <= quad->top; row += LANES) {
            const int32_t first = min_i32(row, max_i32(quad->top + 1 - LANES, 0));
            for (int32_t i = 0; i < LANES; i++) {
                open[i] |=
                    (bits & ~strip->covered[first + i]) | (strip->depths[first + i] >= depth);
            }
        }
        if ((open[0] | open[1] | open[2] | open[3]) != 0) {
            return false;
        }
        bits = UINT32_MAX;
    }
    return true;
}

static inline void cover_bits(CoverageStrip *strip, int32_t row, uint32_t bits, float depth)
{
    const bool adds = (bits & ~strip->covered[row]) != 0;
    strip->depths[row] = glm_max(strip->depths[row], depth * (float)adds);
    strip->covered[row] |= bits;
}

static void cover_span(Occlusion *occlusion, int32_t row, int32_t left, int32_t right, float depth)
{
    uint32_t bits = bits_from(left);
    for (int32_t at = left / STRIP; at < right / STRIP; at++) {
        cover_bits(&occlusion->strips[at], row, bits, depth);
        bits = UINT32_MAX;
    }
    cover_bits(&occlusion->strips[right / STRIP], row, bits & bits_to(right), depth);
}

static vec3s ray_to(const ScreenQuad *quad, int32_t corner)
{
    return xyz(quad->x[corner % 4], quad->y[corner % 4], quad->w[corner % 4]);
}

/* A sample is within a side if its product with (column, row, 1) is positive. That holds for a side
 * that runs behind the eye too, so nothing needs clipping. */
static void cover(Occlusion *occlusion, const ScreenQuad *quad)
{
    vec3s sides[4];
    for (int32_t i = 0; i < 4; i++) {
        sides[i] = glms_vec3_cross(ray_to(quad, i), ray_to(quad, i + 1));
    }
    /* The first triangle's sides add up to the plane whose product with a sample is volume / w. */
    const float volume = glms_vec3_dot(sides[0], ray_to(quad, 2));
    const vec3s plane = glms_vec3_add(glms_vec3_add(sides[0], sides[1]),
                                      glms_vec3_cross(ray_to(quad, 2), ray_to(quad, 0)));
    const float closest = plane.x * (float)(plane.x > 0 ? quad->right : quad->left) +
                          plane.y * (float)(plane.y > 0 ? quad->top : quad->bottom) + plane.z;
    if (volume <= 0 || closest * NEAR_PLANE >= volume || quad->farthest * TIE >= VIEW_DISTANCE) {
        return; /* It is turned away, or the near or the far plane may take a part of it. */
    }
    /* Each side as the column at which it crosses a row: a limit to the left, or to the right. */
    const float left = (float)quad->left, end = (float)(quad->right + 1);
    float slopes[4], lefts[4], rights[4];
    for (int32_t i = 0; i < 4; i++) {
        const vec3s side = sides[i];
        const float size = fabsf(side.x) + fabsf(side.y) + FLT_EPSILON;
        const float across = copysignf(glm_max(fabsf(side.x), size * FLT_EPSILON), side.x);
        const float start = -(side.z + SEAM * size) / across;
        slopes[i] = -side.y / across;
        lefts[i] = across > 0 ? start : -INFINITY;
        rights[i] = across > 0 ? INFINITY : start;
    }
    for (int32_t row = quad->bottom; row <= quad->top; row += LANES) {
        int32_t firsts[LANES], ends[LANES];
        for (int32_t i = 0; i < LANES; i++) {
            const float y = (float)(row + i);
            const float from[] = { lefts[0] + slopes[0] * y, lefts[1] + slopes[1] * y,
                                   lefts[2] + slopes[2] * y, lefts[3] + slopes[3] * y };
            const float to[] = { rights[0] + slopes[0] * y, rights[1] + slopes[1] * y,
                                 rights[2] + slopes[2] * y, rights[3] + slopes[3] * y };
            firsts[i] = (int32_t)glm_min(glm_max(most_of(from) + 1, left), end);
            ends[i] = (int32_t)glm_max(glm_min(least_of(to) + 1, end), left);
        }
        for (int32_t i = 0; i < LANES && row + i <= quad->top; i++) {
            if (firsts[i] < ends[i]) {
                cover_span(occlusion, row + i, firsts[i], ends[i] - 1, quad->farthest);
            }
        }
    }
}

bool occlusion_admits(Occlusion *occlusion, const Corners *corners, QuadOpacity opacity)
{
    ScreenQuad quad;
    if (!project(occlusion, corners, &quad) ||
        is_covered(occlusion, &quad, opacity == QUAD_SKY ? INFINITY : quad.nearest / TIE)) {
        return false;
    }
    if (opacity == QUAD_OPAQUE && quad.nearest < FARTHEST_COVER_BLOCKS &&
        (quad.right - quad.left) * (quad.top - quad.bottom) >= LEAST_COVER_SAMPLES) {
        cover(occlusion, &quad);
    }
    return true;
}

void occlusion_sift(Occlusion *occlusion, Mesh *mesh, QuadOpacity opacity)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < mesh->count; i++) {
        const Corners corners = corners_of(&mesh->quads[i]);
        if (occlusion_admits(occlusion, &corners, opacity)) {
            mesh->quads[kept++] = mesh->quads[i];
        }
    }
    mesh->count = kept;
}
