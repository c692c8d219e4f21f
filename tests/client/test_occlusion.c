/* What is left out for being hidden, judged against rays from the eye. */
#include "client/render/occlusion_culling.h"
#include "shared/base/random.h"
#include "tests/support/suite.h"

#define EXTENT ((Extent){ 1280, 720 })

static const Paint PAINT = { .clip = 0 };

/* It faces an eye at the origin that looks north. */
static const Quad *add_wall(Mesh *mesh, float west, float east, float north)
{
    return mesh_add(mesh, xyz(west, -1, north), xyz(east - west, 0, 0), xyz(0, 2, 0), PAINT);
}

static bool admits(Occlusion *occlusion, const Quad *quad, QuadOpacity opacity)
{
    const Corners corners = corners_of(quad);
    return occlusion_admits(occlusion, &corners, opacity);
}

START_TEST(walls_hide_what_is_wholly_behind_them)
{
    Occlusion *occlusion = occlusion_create();
    Mesh mesh = { 0 };
    const View view = view_of((CameraPose){ .field = 60 }, EXTENT);
    occlusion_begin(occlusion, &view);
    ck_assert(!admits(occlusion, add_wall(&mesh, -9, 9, NEAR_PLANE / 2), QUAD_OPAQUE));
    ck_assert(admits(occlusion, add_wall(&mesh, -9, 9, 2), QUAD_SHEER));
    ck_assert(admits(occlusion, add_wall(&mesh, -2, 0.1F, 4), QUAD_OPAQUE));
    ck_assert(admits(occlusion, add_wall(&mesh, 0.1F, 1, 4), QUAD_OPAQUE));
    ck_assert(admits(occlusion, add_wall(&mesh, 1.008F, 2, 4), QUAD_OPAQUE));

    ck_assert(!admits(occlusion, add_wall(&mesh, -1, 1, 8), QUAD_SHEER));  /* Across a seam. */
    ck_assert(admits(occlusion, add_wall(&mesh, 1, 3, 8), QUAD_SHEER));    /* Across a slit. */
    ck_assert(admits(occlusion, add_wall(&mesh, -5, -3, 8), QUAD_SHEER));  /* Past an end. */
    ck_assert(!admits(occlusion, add_wall(&mesh, 30, 31, 8), QUAD_SHEER)); /* Out of view. */
    ck_assert(!admits(occlusion, add_wall(&mesh, -3, -5, 8), QUAD_SHEER)); /* Turned away. */

    const Quad *speck = mesh_add(&mesh, xyz(0, 0, 3), xyz(0.2F, 0, 0), xyz(0, 0.2F, 0), PAINT);
    ck_assert(admits(occlusion, speck, QUAD_SHEER));
    ck_assert(!admits(occlusion, speck, QUAD_SKY));
    mesh_free(&mesh);
    occlusion_destroy(occlusion);
}
END_TEST

/* How many times `ray` it is to the front of a rectangle, or INFINITY if it is not drawn there. */
static float distance_to(const Quad *quad, const View *view, vec3s ray)
{
    const vec3s corner = glms_vec3_sub(quad->corners[0].position, view->pose.eye);
    const vec3s right = glms_vec3_sub(quad->corners[1].position, quad->corners[0].position);
    const vec3s up = glms_vec3_sub(quad->corners[3].position, quad->corners[0].position);
    const vec3s inward = glms_vec3_cross(right, up);
    const float distance = glms_vec3_dot(corner, inward) / glms_vec3_dot(ray, inward);
    const vec3s hit = glms_vec3_sub(glms_vec3_scale(ray, distance), corner);
    const float across = glms_vec3_dot(hit, right) / glms_vec3_norm2(right);
    const float along = glms_vec3_dot(hit, up) / glms_vec3_norm2(up);
    const float depth = distance * glms_vec3_dot(ray, view->forward);
    const bool drawn = glms_vec3_dot(ray, inward) > 0 && depth > NEAR_PLANE &&
                       depth < VIEW_DISTANCE && fabsf(across - 0.5F) < 0.5F &&
                       fabsf(along - 0.5F) < 0.5F;
    return drawn ? distance : INFINITY;
}

static float nearest_of(const Mesh *mesh, const View *view, vec3s ray)
{
    float nearest = INFINITY;
    for (uint32_t i = 0; i < mesh->count; i++) {
        nearest = fminf(nearest, distance_to(&mesh->quads[i], view, ray));
    }
    return nearest;
}

static vec3s random_point(Random *random, int32_t least, int32_t most, float unit)
{
    vec3s point;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        point.raw[axis] = (float)random_between(random, least, most) * unit;
    }
    return point;
}

/* Boxes, small and then large, so that the near plane cuts some and the far plane others. */
START_TEST(no_ray_would_have_met_what_is_left_out)
{
    Occlusion *occlusion = occlusion_create();
    Random random = { 18 };
    for (int32_t round = 0; round < 60; round++) {
        const vec3s turn = random_point(&random, -80, 80, 1);
        const CameraPose pose = { random_point(&random, -9, 9, 0.01F), turn.x * 2,
                                  round % 4 ? turn.y : 0, 70 + turn.z / 2 };
        const View view = view_of(pose, EXTENT);
        Mesh all = { 0 }, kept = { 0 };
        for (int32_t box = 1; box <= 30; box++) {
            const float unit = (float)(box * box) / 60;
            const vec3s middle = random_point(&random, -9, 9, unit);
            const vec3s size = random_point(&random, 1, 9, unit);
            for (Face face = 0; face < FACE_COUNT; face++) {
                *mesh_push(&kept) = *mesh_add_face(&all, middle, size, face, PAINT);
            }
        }
        occlusion_begin(occlusion, &view);
        occlusion_sift(occlusion, &kept, QUAD_OPAQUE);
        int32_t faults = 0;
        for (int32_t i = 0; i < 500; i++) {
            const int32_t x = random_between(&random, 0, EXTENT.width - 1);
            const int32_t y = random_between(&random, 0, EXTENT.height - 1);
            const vec3s ray = view_ray(&view, xy((float)x + 0.5F, (float)y + 0.5F));
            faults += nearest_of(&all, &view, ray) != nearest_of(&kept, &view, ray);
        }
        ck_assert_msg(faults == 0, "%d rays in round %d", faults, round);
        mesh_free(&all);
        mesh_free(&kept);
    }
    occlusion_destroy(occlusion);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("occlusion", walls_hide_what_is_wholly_behind_them,
                    no_ray_would_have_met_what_is_left_out);
}
