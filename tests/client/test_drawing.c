#include <stdio.h>

#include "client/render/bars.h"
#include "client/render/billboards.h"
#include "client/render/crowd_culling.h"
#include "client/render/cutaway_clipping.h"
#include "client/render/dynamic_blocks.h"
#include "client/render/objects.h"
#include "client/render/players.h"
#include "client/render/portals.h"
#include "client/render/shadows.h"
#include "client/render/shallow_lava.h"
#include "shared/base/memory.h"
#include "shared/sim/object_kinds.h"
#include "tests/client/studio.h"
#include "tests/support/suite.h"

static const Input STILL = { 0 };

static const DrawList *draw_block(Studio *studio, Cell cell)
{
    draw_list_clear(&studio->list);
    fixture_draw(&studio->list, &(Fixture){ cell, world_block(studio->world, cell), 0 });
    return &studio->list;
}

static uint8_t opacity_of(const DrawList *list)
{
    return list->blocks[PASS_SOLID].count > 0
               ? UINT8_MAX
               : list->blocks[PASS_GLASS].quads[0].corners[0].colour.a;
}

START_TEST(a_vanishing_block_fades_first_and_is_faintest_when_gone)
{
    Studio *studio = studio_open("spawn 0 0 0\nblock 0 0 3 vanishing\n");
    const Cell cell = cell_of(0, 0, 3);
    uint8_t last = opacity_of(draw_block(studio, cell));
    ck_assert_int_eq(last, UINT8_MAX);
    while (cell_is_solid(&studio->scene.moment, cell)) {
        last = opacity_of(draw_block(studio, cell));
        studio_step(studio, STILL, 1);
    }
    ck_assert_int_lt(last, 140);
    ck_assert_int_lt(opacity_of(draw_block(studio, cell)), last / 2);
    studio_close(studio);
}
END_TEST

START_TEST(a_key_door_slides_up_for_as_long_as_it_is_solid)
{
    Studio *studio = studio_open("spawn 0 0 0\nobject key-red 0 0 0\nblock 0 0 2 door-red\n");
    const Cell cell = cell_of(0, 0, 2);
    float bottom = 0;
    while (cell_is_solid(&studio->scene.moment, cell)) {
        const Mesh *mesh = &draw_block(studio, cell)->blocks[PASS_SOLID];
        const float now = mesh->count > 0 ? mesh->quads[0].corners[0].position.y : 1;
        ck_assert_float_ge(now, bottom);
        bottom = now;
        studio_step(studio, (Input){ .forward = INPUT_FULL }, 1);
    }
    ck_assert_float_gt(bottom, 0.9F);
    ck_assert_uint_eq(draw_block(studio, cell)->blocks[PASS_SOLID].count, 0);
    studio_close(studio);
}
END_TEST

START_TEST(a_treasure_door_names_its_price_once)
{
    Studio *studio = studio_open("spawn 0 0 0\nfill -1 0 3 1 1 3 423\n");
    ck_assert_uint_eq(draw_block(studio, cell_of(0, 1, 3))->prices.size, 0);
    const Buffer *prices = &draw_block(studio, cell_of(-1, 0, 3))->prices;
    ck_assert_uint_eq(prices->size, sizeof(Price));
    ck_assert_int_eq(((const Price *)prices->data)->treasures, 3);
    studio_close(studio);
}
END_TEST

START_TEST(every_kind_of_object_is_drawn)
{
    Portals *portals = portals_create();
    Studio *studio = studio_open("spawn 0 0 0\n");
    for (ObjectKind kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        char text[128];
        const bool sends = kind == OBJECT_PLATE || kind == OBJECT_LEVER;
        snprintf(text, sizeof text, "spawn 0 0 0\nobject %s 0 0 4 %s\n", OBJECT_RULES[kind].name,
                 sends ? "sends a" : "");
        studio_change_world(studio, text);
        objects_draw(&studio->list);
        portals_draw(portals, &studio->list);
        billboards_finish(&studio->list);
        if (kind == OBJECT_PLATE || kind == OBJECT_PORTAL) { /* Built of boxes. */
            ck_assert_uint_ge(studio->list.blocks[PASS_SOLID].count + studio->list.sprites.count,
                              4);
            continue;
        }
        /* A crate leaves out the faces that look away. */
        const uint32_t faces = kind == OBJECT_CRATE ? 2 : (OBJECT_RULES[kind].deck ? 6 : 0);
        ck_assert_msg(studio->list.blocks[PASS_SOLID].count == faces &&
                          studio->list.billboards.size == (faces > 0 ? 0 : sizeof(Billboard)) &&
                          (studio->list.sprites.count > 0) == (faces == 0),
                      "%s", OBJECT_RULES[kind].name);
    }
    portals_destroy(portals);
    studio_close(studio);
}
END_TEST

START_TEST(a_treasure_leaves_sparkles_and_then_nothing)
{
    Studio *studio = studio_open("spawn 0 0 0\nobject treasure 0 0 0\n");
    studio_step(studio, STILL, 5);
    objects_draw(&studio->list);
    billboards_finish(&studio->list);
    ck_assert_uint_eq(studio->list.sprites.count, 0);
    ck_assert_uint_gt(studio->list.sheer_sprites.count, 0);
    studio_step(studio, STILL, TICKS_PER_SECOND);
    objects_draw(&studio->list);
    ck_assert_uint_eq(studio->list.billboards.size, 0);
    studio_close(studio);
}
END_TEST

START_TEST(a_shadow_is_cut_at_a_ledge)
{
    Studio *studio = studio_open("underside void\nspawn 0 1 0\nblock 0 0 0 stone\n");
    shadows_add(&studio->list, xyz(0.4F, 3, 0), 0.4F);
    ck_assert_uint_eq(studio->list.shadows.count, 1);
    const vec3s corner = studio->list.shadows.quads[0].corners[1].position;
    ck_assert_float_eq(corner.x, 0.5F);
    ck_assert_float_eq_tol(corner.y, 1, 0.05F);
    studio_close(studio);
}
END_TEST

START_TEST(a_shadow_on_level_ground_is_one_piece)
{
    Studio *studio = studio_open("spawn 0 0 0\n");
    shadows_add(&studio->list, xyz(0.5F, 1, 0.5F), 0.4F);
    ck_assert_uint_eq(studio->list.shadows.count, 1);
    const Bounds bounds = quad_bounds(&studio->list.shadows.quads[0]);
    ck_assert_float_eq_tol(bounds.high.x - bounds.low.x, 0.8F, 0.001F);
    studio_close(studio);
}
END_TEST

static bool is_within_margins(Margins cut, vec2s place)
{
    return place.x > cut.left && place.x < 1 - cut.right && place.y > cut.top &&
           place.y < 1 - cut.bottom;
}

/* `place` is from the top left. */
static bool hull_suits(const SpriteHull *hull, vec2s place, uint8_t alpha)
{
    const Margins cut = hull->margins;
    bool shown = is_within_margins(cut, place);
    for (int32_t i = 0; i < 4; i++) {
        const float across = i == 1 || i == 2 ? 1 - cut.right - place.x : place.x - cut.left;
        const float down = i >= 2 ? place.y - cut.top : 1 - cut.bottom - place.y;
        shown &= across + down > hull->bevels[i];
    }
    return shown || alpha == 0;
}

START_TEST(a_hull_loses_nothing_of_a_sprite)
{
    Studio *studio = studio_open("spawn 0 0 0\n");
    const Sheet *sheet = &studio->art->blupi_sheet;
    const int32_t size = sheet->cell_size;
    int32_t faults = 0;
    for (int32_t cell = 0; cell < sheet->cell_count; cell += 3) {
        for (int32_t i = 0; i < size * size; i++) {
            const int32_t x = i % size, y = i / size;
            const vec2s place = glms_vec2_divs(xy((float)x + 0.5F, (float)y + 0.5F), (float)size);
            faults += !hull_suits(&sheet->hulls[cell], place,
                                  sheet_cell(sheet, cell)[y * sheet->image.width + x].a);
        }
    }
    ck_assert_int_eq(faults, 0);
    studio_close(studio);
}
END_TEST

START_TEST(clipping_leaves_what_the_cone_does_not_cut)
{
    const CutawayCone cone = { .eye = xyz(0, 0, -9),
                               .target = xyz(0, 0, 0),
                               .eye_radius = 9,
                               .target_radius = 9,
                               .ahead = xyz(0, 0, 1),
                               .end = 0.25F,
                               .overhang = 0.5F,
                               .roof = 0.75F,
                               .floor = 0.5F,
                               .strength = 1 };
    Mesh whole = { 0 }, left = { 0 };
    cutaway_clip(&cone,
                 mesh_add(&whole, xyz(1, 0, 0), xyz(0, 0, 1), xyz(0, 1, 0), (Paint){ .clip = 0 }),
                 &left);
    float area = 0;
    for (uint32_t i = 0; i < left.count; i++) {
        const Bounds bounds = quad_bounds(&left.quads[i]);
        area += (bounds.high.y - bounds.low.y) * (bounds.high.z - bounds.low.z);
        ck_assert_float_eq(cutaway_cone_cut(&cone, glms_vec3_center(bounds.low, bounds.high)), 0);
    }
    ck_assert_float_eq_tol(area, 1 - 0.25F * 0.5F - 0.5F * 0.25F, 0.005F);
    mesh_free(&whole);
    mesh_free(&left);
}
END_TEST

START_TEST(of_a_crowd_on_one_spot_only_a_few_are_drawn)
{
    enum { CROWD = 100 };
    Studio *studio = studio_open("spawn 0 0 0\n");
    Figure others[CROWD + 1] = { [CROWD] = { .position = { 4, 0, 9 } } };
    studio->scene.others = others;
    studio->scene.other_count = CROWD + 1;
    bool buried[CROWD + 1];
    crowd_culling_find_buried(&studio->scene, &studio->view, buried);
    int32_t drawn = 0;
    for (int32_t i = 0; i < CROWD; i++) {
        drawn += !buried[i];
    }
    ck_assert(drawn > 0 && drawn < 4 && !buried[CROWD]);
    studio_close(studio);
}
END_TEST

static size_t count_billboards(Studio *studio)
{
    draw_list_clear(&studio->list);
    objects_draw(&studio->list);
    return studio->list.billboards.size / sizeof(Billboard);
}

START_TEST(a_heap_is_drawn_as_one)
{
    Studio *studio = studio_open("spawn 0 0 0\nrepeat 300 0 0 0\nobject key-red 0 0 3\nend\n");
    ck_assert_uint_eq(count_billboards(studio), 1);
    studio_step(studio, (Input){ .forward = INPUT_FULL }, 30);
    studio_step(studio, STILL, 2 * TICKS_PER_SECOND);
    ck_assert(object_is_spent(&studio->scene.moment, 0));
    ck_assert_uint_eq(count_billboards(studio), 1);
    studio_close(studio);
}
END_TEST

static vec3s middle_of_mesh(const Mesh *mesh)
{
    vec3s least = mesh->quads[0].corners[0].position, most = least;
    for (uint32_t i = 0; i < 4 * mesh->count; i++) {
        least = glms_vec3_minv(least, mesh->quads[i / 4].corners[i % 4].position);
        most = glms_vec3_maxv(most, mesh->quads[i / 4].corners[i % 4].position);
    }
    return glms_vec3_center(least, most);
}

START_TEST(a_crate_is_drawn_where_the_scene_has_eased_it_to)
{
    Studio *studio = studio_open("spawn 0 0 0\nobject crate 0 0 4\n");
    studio->scene.movers = &(Place){ { 0.3F, 0.5F, 4.2F } };
    objects_draw(&studio->list);
    const vec3s middle = middle_of_mesh(&studio->list.blocks[PASS_SOLID]);
    ck_assert_float_lt(glms_vec3_distance(middle, xyz(0.3F, 0.5F, 4.2F)), 0.001F);
    studio_close(studio);
}
END_TEST

START_TEST(a_crate_that_hides_the_player_is_seen_through)
{
    Studio *studio = studio_open("spawn 0 0 0\nobject crate 0 0 -1\n");
    objects_draw(&studio->list);
    ck_assert_uint_eq(studio->list.blocks[PASS_SOLID].count, 0);
    ck_assert_uint_gt(studio->list.blocks[PASS_GLASS].count, 0);
    studio_close(studio);
}
END_TEST

START_TEST(dynamite_burns_then_blasts_and_then_leaves_nothing)
{
    Studio *studio = studio_open("spawn 0 0 0\nobject dynamite 0 0 0\n");
    for (int32_t press = 0; press < 2; press++) {
        studio_step(studio, (Input){ .buttons = BUTTON_ACTION }, 1);
        studio_step(studio, STILL, TICKS_PER_SECOND);
    }
    const size_t fuse = count_billboards(studio);
    ck_assert_uint_gt(fuse, 0);
    studio_step(studio, STILL, 2 * TICKS_PER_SECOND);
    ck_assert_uint_gt(count_billboards(studio), fuse);
    studio_step(studio, STILL, 2 * TICKS_PER_SECOND);
    ck_assert_uint_eq(count_billboards(studio), 0);
    studio_close(studio);
}
END_TEST

START_TEST(a_bar_is_seen_from_behind_and_is_where_the_hands_are)
{
    Studio *studio = studio_open("spawn 0 0 0\nfill 0 2 0 0 2 5 bar\n");
    studio_step(studio, (Input){ .buttons = BUTTON_JUMP }, 20);
    ck_assert_int_eq(studio->player.form, FORM_HANGING);
    Mesh *rods = &studio->list.blocks[PASS_SOLID];
    bar_mesh(rods, &studio->list.blocks[PASS_CUTOUT], studio->world, studio->art, cell_of(0, 2, 0));
    const float top = in_blocks(studio->player.position.y + studio->stage.profile->height);
    ck_assert_uint_ge(rods->count, FACE_COUNT);
    ck_assert_float_eq_tol(middle_of_mesh(rods).y, top, 0.05F);
    studio_close(studio);
}
END_TEST

START_TEST(lava_that_is_passable_is_shallow_and_catches_shadows)
{
    Studio *studio = studio_open("contacts original\nspawn 0 0 0\nblock 0 0 3 lava\n");
    ck_assert_int_eq(art_shape(studio->art, studio->world, ID_LAVA), SHAPE_POOL);
    pool_mesh(&studio->list.blocks[PASS_SOLID], studio->world, studio->art, cell_of(0, 0, 3));
    const float surface = 2 * middle_of_mesh(&studio->list.blocks[PASS_SOLID]).y;
    ck_assert_float_lt(surface, 0.5F);
    shadows_add(&studio->list, xyz(0, 2, 3), 0.4F);
    ck_assert_float_eq_tol(middle_of_mesh(&studio->list.shadows).y, surface, 0.05F);
    studio_close(studio);
}
END_TEST

START_TEST(a_sprite_at_the_eye_fades_though_it_covers_nobody)
{
    Studio *studio = studio_open("spawn 0 0 0\n");
    DrawList *list = &studio->list;
    list->subject = &studio->scene.me;
    const vec3s beside = moved(figure_feet(list->subject), studio->view.right, 3);
    const float shares[] = { 0.25F, 0.9F };
    for (size_t i = 0; i < COUNT_OF(shares); i++) {
        const vec3s place = glms_vec3_lerp(studio->view.pose.eye, beside, shares[i]);
        Billboard disc = billboard_disc(list, DISC_SHARP, place, 0.5F, WHITE);
        billboard_thin(&disc, list);
        ck_assert_uint_eq(disc.colour.a, i == 0 ? 0 : UINT8_MAX);
    }
    studio_close(studio);
}
END_TEST

START_TEST(a_friend_near_the_eye_fades_too)
{
    Studio *studio = studio_open("spawn 0 0 0\n");
    DrawList *list = &studio->list;
    list->subject = &studio->scene.me;
    const vec3s beside = moved(figure_feet(list->subject), studio->view.right, 3);
    Figure friend = studio->scene.me;
    friend.id++;
    memcpy(friend.position, glms_vec3_lerp(studio->view.pose.eye, beside, 0.29F).raw,
           sizeof friend.position);
    studio->scene.others = &friend;
    studio->scene.other_count = 1;
    Figures *figures = figures_create();
    figures_draw(figures, list);
    const Billboard *drawn = (const Billboard *)list->billboards.data;
    ck_assert_uint_eq(list->billboards.size, 2 * sizeof *drawn);
    ck_assert(drawn[0].colour.a == UINT8_MAX && drawn[1].colour.a == 0);
    figures_destroy(figures);
    studio_close(studio);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("drawing", a_sprite_at_the_eye_fades_though_it_covers_nobody,
                    a_friend_near_the_eye_fades_too, every_kind_of_object_is_drawn,
                    of_a_crowd_on_one_spot_only_a_few_are_drawn,
                    a_vanishing_block_fades_first_and_is_faintest_when_gone,
                    a_key_door_slides_up_for_as_long_as_it_is_solid,
                    a_treasure_door_names_its_price_once,
                    a_treasure_leaves_sparkles_and_then_nothing, a_shadow_is_cut_at_a_ledge,
                    a_shadow_on_level_ground_is_one_piece, a_hull_loses_nothing_of_a_sprite,
                    clipping_leaves_what_the_cone_does_not_cut, a_heap_is_drawn_as_one,
                    a_crate_is_drawn_where_the_scene_has_eased_it_to,
                    a_crate_that_hides_the_player_is_seen_through,
                    dynamite_burns_then_blasts_and_then_leaves_nothing,
                    a_bar_is_seen_from_behind_and_is_where_the_hands_are,
                    lava_that_is_passable_is_shallow_and_catches_shadows);
}
