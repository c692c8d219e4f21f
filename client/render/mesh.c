#include "client/render/mesh.h"

#include <stdlib.h>

#include "shared/base/memory.h"

/* The sun stands in the south-west, and the sides away from it get the sky's bluer light. */
const FaceAxes FACES[FACE_COUNT] = {
    [FACE_WEST] = { { .x = -1 }, { .z = -1 }, { .y = 1 }, { 218, 214, 212, 255 } },
    [FACE_EAST] = { { .x = 1 }, { .z = 1 }, { .y = 1 }, { 180, 184, 204, 255 } },
    [FACE_DOWN] = { { .y = -1 }, { .x = 1 }, { .z = -1 }, { 156, 158, 178, 255 } },
    [FACE_UP] = { { .y = 1 }, { .x = 1 }, { .z = 1 }, { 255, 255, 250, 255 } },
    [FACE_SOUTH] = { { .z = -1 }, { .x = 1 }, { .y = 1 }, { 238, 234, 228, 255 } },
    [FACE_NORTH] = { { .z = 1 }, { .x = -1 }, { .y = 1 }, { 198, 200, 216, 255 } },
};

Bounds quad_bounds(const Quad *quad)
{
    Bounds bounds = { quad->corners[0].position, quad->corners[0].position };
    for (int32_t i = 1; i < 4; i++) {
        bounds.low = glms_vec3_minv(bounds.low, quad->corners[i].position);
        bounds.high = glms_vec3_maxv(bounds.high, quad->corners[i].position);
    }
    const vec3s turning = xyz(1, 0, 1);
    const float aside = glm_max(fabsf(quad->corners[0].aside), fabsf(quad->corners[1].aside));
    return (Bounds){ moved(bounds.low, turning, -aside), moved(bounds.high, turning, aside) };
}

Bounds mesh_bounds(const Mesh *mesh, QuadRange range)
{
    Bounds all = quad_bounds(&mesh->quads[range.first]);
    for (uint32_t i = 1; i < range.count; i++) {
        const Bounds one = quad_bounds(&mesh->quads[range.first + i]);
        all = (Bounds){ glms_vec3_minv(all.low, one.low), glms_vec3_maxv(all.high, one.high) };
    }
    return all;
}

Quad *mesh_push(Mesh *mesh)
{
    if (mesh->count == mesh->capacity) {
        mesh->capacity = mesh->capacity ? 2 * mesh->capacity : 256;
        mesh->quads = memory_resize(mesh->quads, mesh->capacity, sizeof *mesh->quads);
    }
    return &mesh->quads[mesh->count++];
}

Quad *mesh_add(Mesh *mesh, vec3s corner, vec3s right, vec3s up, Paint paint)
{
    Quad *quad = mesh_push(mesh);
    for (int32_t i = 0; i < 4; i++) {
        const bool at_right = i == 1 || i == 2;
        const bool at_top = i >= 2;
        quad->corners[i] = (Vertex){
            .position = moved(moved(corner, right, at_right), up, at_top),
            .u = at_right ? paint.patch.right : paint.patch.left,
            .v = at_top ? paint.patch.top : paint.patch.bottom,
            .colour = paint.colour,
            .clip = paint.clip,
        };
    }
    return quad;
}

static Quad *add_centred(Mesh *mesh, vec3s middle, vec3s right, vec3s up, Paint paint)
{
    return mesh_add(mesh, moved(moved(middle, right, -0.5F), up, -0.5F), right, up, paint);
}

/* Or a picture's bottom edge would wrap round and show as a line along its top. */
static Patch without_rim(Patch patch)
{
    const float rim = 1.0F / 48;
    return (Patch){ patch.left + rim, patch.top + rim, patch.right - rim, patch.bottom - rim };
}

void mesh_add_board(Mesh *mesh, vec3s middle, vec3s right, vec3s up, Paint paint)
{
    paint.patch = without_rim(paint.patch);
    add_centred(mesh, middle, right, up, paint);
    glm_swapf(&paint.patch.left, &paint.patch.right);
    add_centred(mesh, middle, glms_vec3_negate(right), up, paint);
}

void mesh_add_upright(Mesh *mesh, vec3s middle, Paint paint)
{
    paint.patch = without_rim(paint.patch);
    Vertex *corners = add_centred(mesh, middle, xyz(0, 0, 0), xyz(0, 1, 0), paint)->corners;
    corners[0].aside = corners[3].aside = -0.5F;
    corners[1].aside = corners[2].aside = 0.5F;
}

Quad *mesh_add_face(Mesh *mesh, vec3s middle, vec3s size, Face face, Paint paint)
{
    const FaceAxes *axes = &FACES[face];
    paint.colour = colour_times(paint.colour, axes->sun);
    return add_centred(mesh, moved(middle, glms_vec3_mul(direction_of(axes->out), size), 0.5F),
                       glms_vec3_mul(direction_of(axes->right), size),
                       glms_vec3_mul(direction_of(axes->up), size), paint);
}

Vertex vertex_between(Vertex a, const Vertex *b, float share)
{
    a.position = glms_vec3_lerp(a.position, b->position, share);
    a.u = glm_lerp(a.u, b->u, share);
    a.v = glm_lerp(a.v, b->v, share);
    a.aside = glm_lerp(a.aside, b->aside, share);
    a.colour = colour_mix(a.colour, b->colour, share);
    return a;
}

void quad_crop(Quad *quad, Patch kept)
{
    const Quad whole = *quad;
    const Vertex *from = whole.corners;
    for (int32_t i = 0; i < 4; i++) {
        const float across =
            glm_percentc(from[0].u, from[1].u, glm_clamp(from[i].u, kept.left, kept.right));
        const float up =
            glm_percentc(from[0].v, from[3].v, glm_clamp(from[i].v, kept.top, kept.bottom));
        const Vertex above = vertex_between(from[3], &from[2], across);
        quad->corners[i] = vertex_between(vertex_between(from[0], &from[1], across), &above, up);
    }
}

bool mesh_split(Mesh *mesh, Quad *quad, float longest)
{
    Vertex *corners = quad->corners;
    const float width = glms_vec3_distance(corners[0].position, corners[1].position);
    const float height = glms_vec3_distance(corners[1].position, corners[2].position);
    if (glm_max(width, height) <= longest) {
        return false;
    }
    Quad *other = mesh_push(mesh);
    *other = *quad;
    const int32_t kept[2] = { 0, width > height ? 3 : 1 };
    const int32_t given[2] = { width > height ? 1 : 3, 2 };
    for (int32_t i = 0; i < 2; i++) {
        corners[given[i]] = other->corners[kept[i]] =
            vertex_between(corners[kept[i]], &corners[given[i]], 0.5F);
    }
    return true;
}

void mesh_free(Mesh *mesh)
{
    free(mesh->quads);
    *mesh = (Mesh){ 0 };
}
