#include <string.h>

#include "client/render/edit_tracker.h"
#include "client/render/preview_mesher.h"
#include "shared/base/memory.h"
#include "shared/base/random.h"
#include "tests/client/studio.h"
#include "tests/support/suite.h"

/* The chunk that is meshed runs from 0 0 0 to 15 15 15. */
#define EMPTY "size 64 32 64\nspawn -9 1 0\nunderside void\n"

static ChunkMesh mesh_at(const char *world_text, Cell first)
{
    Studio *studio = studio_open(world_text);
    Sunlight sunlight;
    sunlight_init(&sunlight, studio->world, studio->art);
    const ChunkMesh mesh = mesher_build(studio->world, studio->art, &sunlight, first);
    sunlight_free(&sunlight);
    studio_close(studio);
    return mesh;
}

static ChunkMesh mesh_of(const char *world_text)
{
    return mesh_at(world_text, cell_of(0, 0, 0));
}

/* As long as the quad's area, and pointing out of its front. */
static vec3s normal_of(const Quad *quad)
{
    const vec3s corner = quad->corners[0].position;
    return glms_vec3_cross(glms_vec3_sub(quad->corners[3].position, corner),
                           glms_vec3_sub(quad->corners[1].position, corner));
}

static float area_of(const Mesh *mesh)
{
    float area = 0;
    for (uint32_t i = 0; i < mesh->count; i++) {
        area += glms_vec3_norm(normal_of(&mesh->quads[i]));
    }
    return area;
}

/* The darkest corner of an upward face within half a block of a point. */
static int32_t light_near(const Mesh *mesh, vec3s point)
{
    int32_t least = INT32_MAX;
    for (uint32_t i = 0; i < 4 * mesh->count; i++) {
        const Vertex *vertex = &mesh->quads[i / 4].corners[i % 4];
        if (normal_of(&mesh->quads[i / 4]).y > 0 &&
            glms_vec3_distance(vertex->position, point) < 0.5F) {
            least = min_i32(least, vertex->colour.g);
        }
    }
    return least;
}

START_TEST(a_block_is_six_faces_that_look_outward)
{
    ChunkMesh mesh = mesh_of(EMPTY "block 3 4 5 stone\n");
    const Mesh *solid = &mesh.passes[PASS_SOLID];
    ck_assert_uint_eq(solid->count, 6);
    for (uint32_t i = 0; i < solid->count; i++) {
        const Quad *quad = &solid->quads[i];
        const vec3s middle = glms_vec3_center(quad->corners[0].position, quad->corners[2].position);
        ck_assert(glms_vec3_eqv(moved(middle, normal_of(quad), -0.5F), xyz(3, 4.5F, 5)));
    }
    chunk_mesh_free(&mesh);
}
END_TEST

START_TEST(like_faces_merge_and_hidden_ones_are_dropped)
{
    ChunkMesh mesh = mesh_of(EMPTY "fill 0 2 0 15 5 15 crystal\n");
    ck_assert_uint_eq(mesh.passes[PASS_SOLID].count, 6);
    ck_assert_float_eq(area_of(&mesh.passes[PASS_SOLID]), 2 * 16 * 16 + 4 * 16 * 4);
    chunk_mesh_free(&mesh);

    mesh = mesh_of(EMPTY "fill 1 1 1 1 1 2 crystal\nblock 1 1 3 lava\n");
    ck_assert_uint_eq(mesh.passes[PASS_SOLID].count, 10);
    chunk_mesh_free(&mesh);
}
END_TEST

START_TEST(a_neighbouring_chunk_hides_faces_too)
{
    ChunkMesh mesh = mesh_at(EMPTY "fill -1 0 -1 16 24 16 stone\n", cell_of(0, 4, 0));
    ck_assert_uint_eq(mesh.passes[PASS_SOLID].count, 0);
    chunk_mesh_free(&mesh);
}
END_TEST

START_TEST(corners_and_shadows_are_darker_and_the_surface_is_whole)
{
    ChunkMesh mesh = mesh_of(EMPTY "fill 0 0 0 15 0 15 stone\nblock 3 1 3 stone\n"
                                   "fill 8 7 8 11 7 11 stone\n");
    const Mesh *solid = &mesh.passes[PASS_SOLID];
    const int32_t open = light_near(solid, xyz(-0.5F, 1, -0.5F));
    ck_assert_int_eq(open, 255);
    ck_assert_int_lt(light_near(solid, xyz(2.5F, 1, 2.5F)), open);
    ck_assert_int_lt(light_near(solid, xyz(10.5F, 1, 10.5F)), open);
    ck_assert_float_eq(area_of(solid), (2 * 256 + 64) + 4 + (2 * 16 + 16));
    chunk_mesh_free(&mesh);
}
END_TEST

START_TEST(coarse_faces_cover_the_same_and_each_group_holds_those_that_look_its_way)
{
    ChunkMesh mesh = mesh_of(EMPTY "fill 0 0 0 15 1 15 stone\nblock 3 2 3 stone\n"
                                   "fill 8 2 8 11 4 9 stone\nblock 13 1 2 water\n");
    const Mesh *meshes[DETAIL_COUNT] = { &mesh.passes[PASS_SOLID], &mesh.coarse };
    ck_assert_float_eq(area_of(&mesh.coarse), area_of(meshes[DETAIL_FINE]));
    ck_assert_uint_lt(mesh.coarse.count, meshes[DETAIL_FINE]->count * 3 / 4);
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
        uint32_t next = 0;
        for (Face face = 0; face < FACE_COUNT; face++) {
            const QuadRange range = mesh.face_groups[face].quads[detail];
            ck_assert_uint_eq(range.first, next);
            for (; next < range.first + range.count; next++) {
                const vec3s normal = normal_of(&meshes[detail]->quads[next]);
                ck_assert_float_gt(glms_vec3_dot(normal, direction_of(FACES[face].out)), 0);
            }
        }
        ck_assert_uint_eq(next, meshes[detail]->count);
    }
    chunk_mesh_free(&mesh);
}
END_TEST

static float south_pixels(const ChunkMesh *mesh, vec3s eye, float yaw)
{
    const View view =
        view_of((CameraPose){ .eye = eye, .yaw = yaw, .field = 90 }, (Extent){ 800, 600 });
    return face_group_pixels(&mesh->face_groups[FACE_SOUTH], FACE_SOUTH, &view);
}

START_TEST(a_face_group_shrinks_with_distance_and_is_left_out_only_if_none_of_it_shows)
{
    ChunkMesh mesh = mesh_of(EMPTY "block 3 4 1 stone\nblock 3 4 12 stone\n");
    ck_assert_float_eq_tol(south_pixels(&mesh, xyz(3, 4.5F, -9.5F), 0), 30 * 30, 1);
    ck_assert_float_eq_tol(south_pixels(&mesh, xyz(3, 4.5F, -59.5F), 0), 5 * 5, 1);
    ck_assert_float_gt(south_pixels(&mesh, xyz(3, 4.5F, 6), 0), 0); /* Between the two. */
    ck_assert_float_eq(south_pixels(&mesh, xyz(3, 4.5F, 20), 180), 0);
    ck_assert_float_eq(south_pixels(&mesh, xyz(3, 4.5F, -9.5F), 180), 0);
    chunk_mesh_free(&mesh);
}
END_TEST

START_TEST(a_pool_is_one_surface_even_with_seaweed_in_it)
{
    ChunkMesh mesh =
        mesh_of(EMPTY "fill 0 0 0 5 2 5 stone\nfill 1 1 1 4 2 4 water\nblock 2 1 2 seaweed\n");
    ck_assert_uint_eq(mesh.passes[PASS_GLASS].count, 2); /* From above and from below. */
    ck_assert_float_lt(mesh.passes[PASS_GLASS].quads[0].corners[0].position.y, 3);
    ck_assert_uint_gt(mesh.passes[PASS_CUTOUT].count, 0);
    chunk_mesh_free(&mesh);
}
END_TEST

START_TEST(a_door_is_a_fixture_and_hides_nothing)
{
    ChunkMesh mesh =
        mesh_of(EMPTY "block 1 1 1 stone\nblock 2 1 1 door-red\nblock 1 2 1 invisible-wall\n");
    ck_assert_uint_eq(mesh.passes[PASS_SOLID].count, 6);
    ck_assert_uint_eq(mesh.fixture_count, 1);
    ck_assert(cell_equal(mesh.fixtures[0].cell, cell_of(2, 1, 1)));
    chunk_mesh_free(&mesh);
}
END_TEST

START_TEST(each_straight_drop_has_one_rim_and_the_foot_of_a_wall_has_none)
{
    ChunkMesh mesh = mesh_of(EMPTY "fill 0 0 0 15 0 15 stone\nfill 4 1 4 9 1 6 stone\n");
    const Mesh *rims = &mesh.passes[PASS_RIM];
    ck_assert_uint_eq(rims->count, 4 + 4);
    for (uint32_t i = 0; i < rims->count; i++) {
        ck_assert_float_gt(normal_of(&rims->quads[i]).y, 0);
    }
    chunk_mesh_free(&mesh);
}
END_TEST

START_TEST(a_solid_underside_is_ground_at_zero)
{
    ChunkMesh mesh = mesh_at("size 64 32 64\nspawn 0 0 0\n", cell_of(0, -CHUNK_SIDE, 0));
    ck_assert_int_eq(light_near(&mesh.passes[PASS_SOLID], xyz(-0.5F, 0, -0.5F)), 255);
    chunk_mesh_free(&mesh);
}
END_TEST

START_TEST(a_side_on_world_is_cut_open_at_the_player)
{
    ChunkMesh mesh = mesh_at(EMPTY "camera side\nfill 1 1 -1 1 1 1 stone\n", cell_of(0, 0, -8));
    ck_assert_float_eq(area_of(&mesh.passes[PASS_SOLID]), 2 + 4 * 2);
    chunk_mesh_free(&mesh);
}
END_TEST

static bool meshes_match(const ChunkMesh *a, const ChunkMesh *b)
{
    bool match = a->fixture_count == b->fixture_count;
    for (Pass pass = 0; pass < PASS_COUNT; pass++) {
        const Mesh *left = &a->passes[pass], *right = &b->passes[pass];
        match = match && left->count == right->count &&
                (left->count == 0 ||
                 memcmp(left->quads, right->quads, left->count * sizeof(Quad)) == 0);
    }
    return match;
}

static void fill_at_random(World *world, Random *random)
{
    static const BlockId IDS[] = {
        ID_AIR, ID_AIR, ID_GRASS, ID_CRATE, ID_WATER_SURFACE, ID_BAR, 373
    };
    const int32_t most = random_percent(random, 30) ? 20 : 2;
    CellRange box;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        const int32_t last = world->bounds.last.at[axis];
        box.first.at[axis] = random_between(random, world->bounds.first.at[axis], last);
        box.last.at[axis] = min_i32(box.first.at[axis] + random_between(random, 0, most), last);
    }
    Error error;
    ck_assert(world_fill(world, box, IDS[random_between(random, 0, COUNT_OF(IDS) - 1)], &error));
}

/* The world is two chunks wide and deep, and with its lawn three high. */
START_TEST(meshing_only_what_edits_outdate_is_as_good_as_meshing_afresh)
{
    enum { CHUNKS = 12 };
    Studio *studio = studio_open("size 30 32 20\nspawn 0 0 0\n");
    World *world = studio->world;
    EditTracker *tracker = edit_tracker_create(world, studio->art);
    ChunkMesh kept[CHUNKS] = { 0 };
    Random random = { 17 };
    uint32_t spared = 0;
    for (int32_t round = 0; round < 40; round++) {
        for (int32_t fills = random_between(&random, 1, 2); fills > 0; fills--) {
            fill_at_random(world, &random);
        }
        const Outdated outdated = edit_tracker_follow(tracker, world, NULL, &studio->sunlight);
        Sunlight sunlight;
        sunlight_init(&sunlight, world, studio->art);
        ck_assert_mem_eq(sunlight.heights, studio->sunlight.heights,
                         (size_t)(sunlight.width * sunlight.depth) * sizeof *sunlight.heights);
        for (int32_t i = 0; i < CHUNKS; i++) {
            const Cell first =
                cell_add(world->bounds.first, cell_of(i % 2 * CHUNK_SIDE, (i / 4 - 1) * CHUNK_SIDE,
                                                      i / 2 % 2 * CHUNK_SIDE));
            bool renews = round == 0;
            for (uint32_t j = 0; j < outdated.chunk_count; j++) {
                renews |= cell_equal(outdated.chunks[j], first);
            }
            const ChunkMesh fresh = mesher_build(world, studio->art, &sunlight, first);
            ck_assert_msg(renews || meshes_match(&kept[i], &fresh), "round %d, chunk %d", round, i);
            spared += !renews;
            chunk_mesh_free(&kept[i]);
            kept[i] = fresh;
        }
        sunlight_free(&sunlight);
    }
    ck_assert_uint_gt(spared, 200);
    for (int32_t i = 0; i < CHUNKS; i++) {
        chunk_mesh_free(&kept[i]);
    }
    edit_tracker_destroy(tracker);
    studio_close(studio);
}
END_TEST

START_TEST(the_preview_of_a_brush_has_its_shape_and_a_vast_one_stays_small)
{
    Studio *studio = studio_open("size 512 512 512\nspawn 0 0 0\nfill 0 0 0 1 0 0 stone\n");
    Brush brush = { BRUSH_BOX, { cell_of(0, 0, 0), cell_of(3, 1, 2) },
                    ID_LAVA,   ANY_BLOCK,
                    ANY_BLOCK, 100 };
    Mesh mesh = { 0 };
    preview_mesh_brush(&mesh, studio->art, studio->world, &brush, 0);
    ck_assert_float_eq(area_of(&mesh), 2 * (4 * 2 + 2 * 3 + 4 * 3));
    mesh.count = 0;
    brush.block = ID_AIR; /* Only what is there can be removed. */
    preview_mesh_brush(&mesh, studio->art, studio->world, &brush, 0);
    ck_assert_float_eq(area_of(&mesh), 10);
    mesh.count = 0;
    brush = (Brush){ BRUSH_BALL, studio->world->bounds, ID_LAVA, ANY_BLOCK, ANY_BLOCK, 100 };
    preview_mesh_brush(&mesh, studio->art, studio->world, &brush, 0);
    ck_assert_uint_le(mesh.count, 12000);
    ck_assert_float_eq_tol(area_of(&mesh) / (6 * GLM_PIf * 256 * 256), 1, 0.1F);
    mesh_free(&mesh);
    studio_close(studio);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF(
        "mesher", a_block_is_six_faces_that_look_outward,
        like_faces_merge_and_hidden_ones_are_dropped, a_neighbouring_chunk_hides_faces_too,
        corners_and_shadows_are_darker_and_the_surface_is_whole,
        coarse_faces_cover_the_same_and_each_group_holds_those_that_look_its_way,
        a_face_group_shrinks_with_distance_and_is_left_out_only_if_none_of_it_shows,
        a_pool_is_one_surface_even_with_seaweed_in_it, a_door_is_a_fixture_and_hides_nothing,
        each_straight_drop_has_one_rim_and_the_foot_of_a_wall_has_none,
        a_solid_underside_is_ground_at_zero, a_side_on_world_is_cut_open_at_the_player,
        meshing_only_what_edits_outdate_is_as_good_as_meshing_afresh,
        the_preview_of_a_brush_has_its_shape_and_a_vast_one_stays_small);
}
