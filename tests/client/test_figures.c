#include "client/render/billboards.h"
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

/* Whether the picture is opaque where its sheet says that a hat goes. */
static bool has_a_head(const Sheet *sheet, int32_t cell)
{
    const Head head = sheet->heads[cell];
    const int32_t x = (int32_t)(head.x * (float)sheet->cell_size);
    const int32_t y = (int32_t)(head.y * (float)sheet->cell_size);
    return head.width > 0 && sheet_cell(sheet, cell)[y * sheet->image.width + x].a == UINT8_MAX;
}

static void check_heads(const Sheet *sheet, const Clip *clip)
{
    for (Aspect aspect = 0; clip && aspect < ASPECT_COUNT; aspect++) {
        for (int32_t i = 0; i < clip->reels[aspect].count; i++) {
            ck_assert_msg(has_a_head(sheet, clip->reels[aspect].cells[i]), "%s", clip->name);
        }
    }
}

START_TEST(a_hat_is_on_the_head_in_every_frame_and_form)
{
    Studio *studio = studio_open(PLAIN);
    const Art *art = studio->art;
    for (size_t pose = 0; pose < POSE_COUNT; pose++) {
        check_heads(&art->blupi_sheet, art->poses[pose]);
    }
    for (size_t ride = 0; ride < RIDE_COUNT; ride++) {
        check_heads(&art->object_sheet, art->rides[ride]);
    }
    for (int32_t i = 0; i < (int32_t)FORM_COUNT * HAT_COUNT; i++) {
        const Figure figure = { .form = (Form)(i / HAT_COUNT),
                                .appearance.hat = (Hat)(i % HAT_COUNT),
                                .yaw = 45 * (float)i };
        const FigureMotion still = figure_motion_start(&figure);
        const Billboard body = body_of(studio, figure);
        Billboard hat = { 0 };
        ck_assert(body_headwear(&studio->list, &figure, &still, 10, &body, &hat) ==
                  (figure.appearance.hat != HAT_NONE));
        if (figure.appearance.hat != HAT_NONE) {
            const float share =
                hat.anchor.y / in_blocks(figure_box(&studio->scene, &figure).height);
            ck_assert_msg(share > 0.55F && share < 1.15F, "%s: %.2f", FORMS[figure.form].name,
                          (double)share);
            ck_assert_float_lt(hat.depth, body.depth);
        }
    }
    studio_close(studio);
}
END_TEST

static size_t count_showing(const Studio *studio, const Clip *clip)
{
    const Billboard wanted = billboard_of(&studio->list, clip, 0, xyz(0, 0, 0), 1);
    const Billboard *drawn = (const Billboard *)studio->list.billboards.data;
    size_t count = 0;
    for (size_t i = 0; i < count_billboards(&studio->list); i++) {
        count += is_same_picture(drawn[i], wanted);
    }
    return count;
}

START_TEST(one_who_is_out_is_an_egg_of_their_colour_that_bursts_as_it_hatches)
{
    Studio *studio = studio_open(PLAIN);
    Figures *figures = figures_create();
    Figure *me = &studio->scene.me;
    me->status = PLAYER_OUT;
    me->appearance = (Appearance){ DYE_PINK, HAT_CROWN };
    ck_assert_uint_eq(draw_afresh(studio, figures), 1);
    ck_assert_uint_eq(count_showing(studio, studio->art->sprites[SPRITE_WAITING_EGG]), 1);
    const Colour pink = colour_of(DYES[DYE_PINK].rgb);
    ck_assert_mem_eq(&((const Billboard *)studio->list.billboards.data)->accent, &pink,
                     sizeof pink);
    me->status = PLAYER_PLAYING;
    draw_figures(studio, figures);
    ck_assert_uint_gt(count_showing(studio, studio->art->sprites[SPRITE_SHELL]), 0);

    me->status = PLAYER_OUT;
    studio->stage.mode = MODE_RACE;
    ck_assert_uint_eq(draw_afresh(studio, figures), 0);
    figures_destroy(figures);
    studio_close(studio);
}
END_TEST

START_TEST(a_bounce_sparkles_only_over_an_offer)
{
    Studio *studio = studio_open(PLAIN);
    Figures *figures = figures_create();
    Figure mate = { .id = 1, .action = ACTION_CROUCH };
    studio->scene.others = &mate;
    studio->scene.other_count = 1;
    studio->scene.me.position[AXIS_Y] = 0.8F;
    for (int32_t offers = 0; offers <= 1; offers++) {
        mate.offers_boost = offers;
        studio->scene.me.action = ACTION_AIR;
        draw_afresh(studio, figures);
        studio->scene.me.action = ACTION_JUMP;
        draw_figures(studio, figures);
        ck_assert_int_eq(count_showing(studio, studio->art->sprites[SPRITE_SPRINGBOARD]) > 0,
                         offers);
        ck_assert_int_eq(count_showing(studio, studio->art->sprites[SPRITE_SPARKLE]) > 0, offers);
    }
    figures_destroy(figures);
    studio_close(studio);
}
END_TEST

START_TEST(emotes_pings_both_ghosts_and_the_ending_are_seen_and_an_idle_spectator_is_not)
{
    Studio *studio = studio_open(PLAIN);
    Figures *figures = figures_create();
    Scene *scene = &studio->scene;
    scene->me.emote_age = 1;
    for (scene->me.emote = EMOTE_WAVE; scene->me.emote < EMOTE_COUNT; scene->me.emote++) {
        draw_afresh(studio, figures);
        ck_assert_uint_eq(count_showing(studio, studio->art->emotes[scene->me.emote]), 1);
    }
    scene->me.emote = EMOTE_NONE;
    scene->spectating = true;
    ck_assert_uint_eq(draw_afresh(studio, figures), 0);
    const Figure ghost = { .position = { 2, 0, 3 } };
    scene->ghost = scene->own_ghost = &ghost;
    draw_afresh(studio, figures);
    const Billboard *ghosts = (const Billboard *)studio->list.billboards.data;
    ck_assert_mem_ne(&ghosts[0].accent, &ghosts[1].accent, sizeof(Colour));
    scene->pings = &(Ping){ .position = { 0, 0, 6 }, .age = 1 };
    scene->ping_count = 1;
    const size_t before = draw_afresh(studio, figures);
    ck_assert_uint_eq(count_showing(studio, studio->art->sprites[SPRITE_PING]), 1);
    scene->campaign = &(CampaignStatus){ .state = CAMPAIGN_ENDING };
    ck_assert_uint_gt(draw_afresh(studio, figures), before + 50);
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
                    a_potion_hides_a_player_more_from_others_than_from_themselves,
                    a_hat_is_on_the_head_in_every_frame_and_form,
                    one_who_is_out_is_an_egg_of_their_colour_that_bursts_as_it_hatches,
                    a_bounce_sparkles_only_over_an_offer,
                    emotes_pings_both_ghosts_and_the_ending_are_seen_and_an_idle_spectator_is_not);
}
