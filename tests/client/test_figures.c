#include "client/render/body_sprites.h"
#include "client/render/particles.h"
#include "client/render/players.h"
#include "tests/client/studio.h"
#include "tests/support/suite.h"

static const char PLAIN[] = "spawn 0 0 0\n";

static size_t count_billboards(const DrawList *list)
{
    return list->billboards.size / sizeof(Billboard);
}

static size_t draw_figures(Studio *studio, Figures *figures)
{
    draw_list_clear(&studio->list);
    figures_draw(figures, &studio->list);
    return count_billboards(&studio->list);
}

/* With nothing left over from a frame before. */
static size_t draw_afresh(Studio *studio, Figures *figures)
{
    figures_cut(figures);
    return draw_figures(studio, figures);
}

static Billboard body_of(const Studio *studio, Figure figure)
{
    const FigureMotion still = figure_motion_start(&figure);
    return body_billboard(&studio->list, &figure, &still, 10);
}

static bool is_same_picture(Billboard a, Billboard b)
{
    return a.patch.left == b.patch.left && a.patch.right == b.patch.right &&
           a.patch.top == b.patch.top;
}

START_TEST(every_form_has_a_picture_of_its_own_from_each_of_eight_sides)
{
    enum { SIDES = 8 };
    Studio *studio = studio_open(PLAIN);
    Billboard seen[FORM_COUNT * SIDES];
    for (int32_t i = 0; i < FORM_COUNT * SIDES; i++) {
        const Form form = (Form)(i / SIDES);
        seen[i] = body_of(studio, (Figure){ .form = form, .yaw = 45 * (float)(i % SIDES) });
        for (int32_t j = 0; j < i; j++) {
            ck_assert_msg(!is_same_picture(seen[i], seen[j]), "%s looks like %s", FORMS[form].name,
                          FORMS[j / SIDES].name);
        }
    }
    studio_close(studio);
}
END_TEST

START_TEST(every_form_is_about_as_tall_as_its_box)
{
    Studio *studio = studio_open(PLAIN);
    for (ProfileId profile = 0; profile < PROFILE_COUNT; profile++) {
        studio->stage.profile = &PROFILES[profile];
        for (Form form = 0; form < FORM_COUNT; form++) {
            const Billboard body = body_of(studio, (Figure){ .form = form, .yaw = 90 });
            const float drawn = body.height * (1 - body.margins.top - body.margins.bottom);
            const float share = drawn / in_blocks(form_body(&PROFILES[profile], form).height);
            ck_assert_msg(share > 0.9F && share < 1.25F, "%s: %.2f", FORMS[form].name,
                          (double)share);
        }
    }
    studio_close(studio);
}
END_TEST

START_TEST(a_vehicle_leans_and_points_into_a_turn)
{
    Studio *studio = studio_open(PLAIN);
    const Figure jeep = { .form = FORM_JEEP };
    const FigureMotion straight = { .velocity = xyz(0, 0, 14), .trend = xyz(0, 0, 14) };
    const FigureMotion rightward = { .velocity = xyz(0, 0, 14), .trend = xyz(-5, 0, 14) };
    const Billboard level = body_billboard(&studio->list, &jeep, &straight, 10);
    const Billboard turning = body_billboard(&studio->list, &jeep, &rightward, 10);
    ck_assert_float_eq_tol(level.roll, 0, 0.01F);
    ck_assert_float_gt(turning.roll, 5);
    ck_assert(is_same_picture(turning, body_of(studio, (Figure){ .form = FORM_JEEP, .yaw = 45 })));
    studio_close(studio);
}
END_TEST

START_TEST(each_change_of_form_or_power_leaves_a_burst_but_for_a_grab)
{
    Studio *studio = studio_open(PLAIN);
    Figures *figures = figures_create();
    Figure *me = &studio->scene.me;
    for (Form form = FORM_FOOT + 1; form < FORM_COUNT; form++) {
        me->form = FORM_FOOT;
        const size_t plain = draw_afresh(studio, figures);
        me->form = form;
        ck_assert_int_eq(draw_figures(studio, figures) > plain, form != FORM_HANGING);
    }
    const size_t plain = draw_afresh(studio, figures);
    me->power = POWER_POTION;
    ck_assert_uint_gt(draw_figures(studio, figures), plain);
    figures_destroy(figures);
    studio_close(studio);
}
END_TEST

START_TEST(every_burst_shows_and_is_over_in_a_second)
{
    Studio *studio = studio_open(PLAIN);
    for (Burst burst = 0; burst < BURST_COUNT; burst++) {
        draw_list_clear(&studio->list);
        particles_draw(&studio->list, burst, xyz(0, 1, 3), 1);
        ck_assert_uint_eq(count_billboards(&studio->list), 0);
        particles_draw(&studio->list, burst, xyz(0, 1, 3), 0.1F);
        ck_assert_uint_gt(count_billboards(&studio->list), 0);
    }
    studio_close(studio);
}
END_TEST

START_TEST(whatever_a_player_has_is_seen)
{
    Studio *studio = studio_open(PLAIN);
    Figures *figures = figures_create();
    const size_t bare = draw_afresh(studio, figures);
    studio->scene.me.has_dynamite = true;
    const size_t armed = draw_afresh(studio, figures);
    studio->scene.me.power = POWER_LOLLIPOP;
    const size_t sparkling = draw_afresh(studio, figures);
    studio->scene.me.inverted = true;
    const size_t inverted = draw_afresh(studio, figures);
    studio->player.parked = (Parked){ FORM_JEEP, vec3_of(0, 0, 3 * BLOCK), 0 };
    ck_assert(bare < armed && armed < sparkling && sparkling < inverted);
    ck_assert_uint_gt(draw_afresh(studio, figures), inverted);
    figures_destroy(figures);
    studio_close(studio);
}
END_TEST

START_TEST(a_potion_hides_a_player_more_from_others_than_from_themselves)
{
    Studio *studio = studio_open(PLAIN);
    Figures *figures = figures_create();
    studio->scene.me.power = POWER_POTION;
    studio->scene.others = &(Figure){ .id = 1, .position = { 3, 0, 3 }, .power = POWER_POTION };
    studio->scene.other_count = 1;
    ck_assert_uint_eq(draw_afresh(studio, figures), 2);
    const Billboard *bodies = (const Billboard *)studio->list.billboards.data;
    ck_assert_int_lt(bodies[0].colour.a, UINT8_MAX / 2);
    ck_assert_int_lt(bodies[1].colour.a, bodies[0].colour.a / 2);
    figures_destroy(figures);
    studio_close(studio);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("figures", every_form_has_a_picture_of_its_own_from_each_of_eight_sides,
                    every_form_is_about_as_tall_as_its_box, a_vehicle_leans_and_points_into_a_turn,
                    each_change_of_form_or_power_leaves_a_burst_but_for_a_grab,
                    every_burst_shows_and_is_over_in_a_second, whatever_a_player_has_is_seen,
                    a_potion_hides_a_player_more_from_others_than_from_themselves);
}
