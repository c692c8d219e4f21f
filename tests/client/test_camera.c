#include <stdio.h>

#include "shared/base/random.h"
#include "tests/client/studio.h"
#include "tests/support/suite.h"

static vec2s pixel_of(const View *view, vec3s point)
{
    vec2s pixel;
    ck_assert(view_project(view, point, &pixel));
    return pixel;
}

static vec3s waist(const Studio *studio)
{
    return raised(figure_feet(&studio->scene.me), in_blocks(studio->stage.profile->height) / 2);
}

/* Asks the simulation where right is, so that the two cannot be wrong together. */
START_TEST(what_is_to_the_players_right_is_drawn_on_the_right)
{
    char text[64];
    snprintf(text, sizeof text, "spawn 0 0 0 %d\n", 50 * _i);
    Studio *studio = studio_open(text);
    const View view = studio->view;
    const vec2s start = pixel_of(&view, waist(studio));
    ck_assert_float_eq_tol(start.x, 640, 1);
    studio_step(studio, (Input){ .strafe = INPUT_FULL }, 20);
    ck_assert_float_gt(pixel_of(&view, waist(studio)).x, start.x + 50);
    ck_assert_float_lt(pixel_of(&view, raised(waist(studio), 1)).y, start.y);
    studio_close(studio);
}
END_TEST

START_TEST(side_on_the_right_key_walks_to_the_right)
{
    Studio *studio = studio_open("camera side\nspawn 0 0 0\n");
    const View view = studio->view;
    const float start = pixel_of(&view, waist(studio)).x;
    studio_step(studio, (Input){ .turn = KEY_TURN }, 20);
    ck_assert_float_gt(pixel_of(&view, waist(studio)).x, start + 50);
    studio_close(studio);
}
END_TEST

/* A roofed maze of pillars and beams. */
static Studio *open_maze(ProfileId profile, Random *random)
{
    char text[8192];
    int size =
        snprintf(text, sizeof text,
                 "movement %s\nspawn 0 0 0\nfill -9 0 -9 9 5 9 stone\nfill -8 0 -8 8 4 8 air\n",
                 PROFILE_NAMES[profile]);
    for (int32_t i = 0; i < 220; i++) {
        const int32_t x = random_between(random, -8, 8);
        const int32_t y = random_between(random, 0, 4);
        size += snprintf(text + size, sizeof text - (size_t)size, "block %d %d %d stone\n", x, y,
                         random_between(random, -8, 8));
    }
    snprintf(text + size, sizeof text - (size_t)size, "fill 0 0 0 0 2 0 air\n");
    return studio_open(text);
}

static bool keeps_its_distance(const Studio *studio)
{
    const float height = in_blocks(studio->stage.profile->height);
    return glms_vec3_distance(studio->view.pose.eye, waist(studio)) > 1.8F * height;
}

START_TEST(the_eye_keeps_its_distance_in_a_maze_and_never_loses_the_player)
{
    Random random = { (uint64_t)_i };
    Studio *studio = open_maze((ProfileId)(_i % PROFILE_COUNT), &random);
    Input input = { 0 };
    for (int32_t tick = 0; tick < 6000; tick++) {
        if (tick % 20 == 0) {
            input.forward = (int8_t)(INPUT_FULL * random_between(&random, -1, 1));
            input.turn = (int16_t)random_between(&random, -3 * KEY_TURN, 3 * KEY_TURN);
            input.buttons = random_percent(&random, 40) ? BUTTON_JUMP : 0;
            const CameraInput camera_input = { (float)random_between(&random, -180, 180),
                                               (float)random_between(&random, -90, 90),
                                               (float)random_between(&random, -2, 2), .field = 0 };
            studio->camera.camera_input =
                tick % 80 == 0 ? camera_input_limited(camera_input) : (CameraInput){ 0 };
        }
        studio_step(studio, input, 1);
        ck_assert_msg(keeps_its_distance(studio), "too near on tick %d", tick);
        ck_assert_msg(view_sees(&studio->view, waist(studio), 0.5F), "lost on tick %d", tick);
    }
    studio_close(studio);
}
END_TEST

static Studio *board(Studio *studio, Form form)
{
    studio->player.form = form;
    studio_step(studio, (Input){ 0 }, 1);
    return studio;
}

START_TEST(a_vehicle_in_a_maze_is_never_lost_or_seen_from_too_near)
{
    Random random = { (uint64_t)_i };
    Studio *studio = open_maze(PROFILE_COMPACT, &random);
    const Form form = (Form)(FORM_HELICOPTER + _i);
    const Player start = board(studio, form)->player;
    Input input = { 0 };
    for (int32_t tick = 0; tick < 1500; tick++) {
        if (tick % 30 == 0) {
            input.forward = random_percent(&random, 80) ? INPUT_FULL : -INPUT_FULL;
            input.turn = (int16_t)random_between(&random, -KEY_TURN, KEY_TURN);
            input.buttons = random_percent(&random, 40) ? BUTTON_JUMP : 0;
        }
        if (studio->player.form != form) { /* A ceiling wrecks a helicopter. */
            const uint8_t warps = studio->player.warps;
            studio->player = start;
            studio->player.warps = (uint8_t)(warps + 1);
        }
        studio_step(studio, input, 1);
        ck_assert_msg(keeps_its_distance(studio), "too near on tick %d", tick);
        ck_assert_msg(view_sees(&studio->view, waist(studio), 0.5F), "lost on tick %d", tick);
    }
    studio_close(studio);
}
END_TEST

START_TEST(speed_widens_the_view_gently_and_a_stop_brings_it_back)
{
    Studio *studio = board(studio_open("spawn 0 0 -40\n"), FORM_JEEP);
    float widest = 0;
    for (int32_t tick = 0; tick < 6 * TICKS_PER_SECOND; tick++) {
        const CameraPose was = studio->view.pose;
        studio_step(studio, (Input){ .forward = tick < 3 * TICKS_PER_SECOND ? INPUT_FULL : 0 }, 1);
        ck_assert_float_eq_tol(studio->view.pose.field, was.field, 0.25F);
        ck_assert_float_eq_tol(studio->view.pose.pitch, was.pitch, 0.25F);
        widest = fmaxf(widest, studio->view.pose.field);
    }
    ck_assert_float_gt(widest, USUAL_FIELD + 5);
    ck_assert_float_eq_tol(studio->view.pose.field, USUAL_FIELD, 0.1F);
    studio_close(studio);
}
END_TEST

START_TEST(a_pilot_who_hovers_sees_the_ground_below)
{
    Studio *studio = board(studio_open("spawn 0 0 0\n"), FORM_HELICOPTER);
    studio_step(studio, (Input){ .buttons = BUTTON_JUMP }, 4 * TICKS_PER_SECOND);
    studio_step(studio, (Input){ 0 }, 2 * TICKS_PER_SECOND);
    ck_assert_float_gt(waist(studio).y, 7);
    ck_assert(view_sees(&studio->view, xyz(0, 0, 0), 0));
    ck_assert(view_sees(&studio->view, waist(studio), 0));
    studio_close(studio);
}
END_TEST

START_TEST(side_on_a_driver_sees_twice_as_far_ahead_as_behind)
{
    Studio *studio = studio_open("camera side\nmovement compact\nspawn 0 0 0\n");
    const int16_t way = _i == 0 ? KEY_TURN : -KEY_TURN;
    studio_step(board(studio, FORM_JEEP), (Input){ .turn = way }, 3 * TICKS_PER_SECOND);
    const float across = pixel_of(&studio->view, waist(studio)).x / 1280;
    const float behind = way > 0 ? across : 1 - across;
    ck_assert_msg(behind > 0.2F && behind < 0.34F, "%.2f of the screen", (double)behind);
    studio_close(studio);
}
END_TEST

START_TEST(it_eases_after_a_turn_and_cuts_after_a_respawn)
{
    Studio *studio = studio_open("spawn 0 0 0\n");
    studio_step(studio, (Input){ .turn = MAX_TURN }, 3);
    ck_assert_float_lt(studio->view.pose.yaw, 45);
    studio_step(studio, (Input){ .forward = INPUT_FULL }, 120);
    ck_assert_float_eq_tol(studio->view.pose.yaw, 90, 0.1F);
    studio_step(studio, (Input){ .buttons = BUTTON_RESPAWN }, 1);
    ck_assert_float_eq_tol(studio->view.pose.eye.x, 0, 0.01F);
    studio_close(studio);
}
END_TEST

START_TEST(towers_are_in_view_and_the_player_can_look_higher)
{
    Studio *studio = studio_open("spawn 0 0 0\n");
    const vec3s eye = studio->view.pose.eye;
    ck_assert(view_sees(&studio->view, moved(eye, direction_from_angles(0, -18), 50), 0));
    studio->camera.camera_input = camera_input_limited((CameraInput){ .pitch = -90 });
    studio_step(studio, (Input){ 0 }, 120);
    ck_assert(view_sees(&studio->view, moved(eye, direction_from_angles(0, -45), 50), 0));
    ck_assert(view_sees(&studio->view, waist(studio), 0));
    studio_close(studio);
}
END_TEST

START_TEST(it_glides_after_whoever_is_watched_and_cuts_to_the_next)
{
    Studio *studio = studio_open("spawn 0 0 0\n");
    Figure others[] = { { .id = 2, .position = { 20, 0, 0 } },
                        { .id = 3, .position = { -9, 0, 0 } } };
    Scene scene = studio->scene;
    const float frame = 1.0F / 60;
    scene.followed = &others[0];
    ck_assert_float_eq_tol(camera_update(&studio->camera, &scene, frame).eye.x, 20, 0.01F);
    others[0].position[AXIS_X] = 21;
    const float x = camera_update(&studio->camera, &scene, frame).eye.x;
    ck_assert(x > 20 && x < 20.5F);
    scene.followed = &others[1];
    ck_assert_float_eq_tol(camera_update(&studio->camera, &scene, frame).eye.x, -9, 0.01F);
    studio_close(studio);
}
END_TEST

START_TEST(a_mark_is_on_its_point_or_on_the_side_to_turn_to)
{
    const View view = view_of((CameraPose){ .field = 60 }, (Extent){ 1280, 720 });
    const vec3s ahead = xyz(2, 1, 10);
    const ScreenMark seen = view_mark(&view, ahead, 20);
    ck_assert(seen.on_screen);
    ck_assert_float_lt(glms_vec2_distance(seen.pixel, pixel_of(&view, ahead)), 0.1F);
    ck_assert_float_lt(glms_vec3_angle(view_ray(&view, seen.pixel), ahead), 0.002F);

    const ScreenMark left = view_mark(&view, xyz(-30, 0, -1), 20);
    ck_assert(!left.on_screen && left.way.x < -0.9F);
    ck_assert_float_eq_tol(left.pixel.x, 20, 0.1F);
    const ScreenMark behind = view_mark(&view, xyz(0, 0, -10), 20);
    ck_assert(!behind.on_screen);
    ck_assert_float_lt(glms_vec2_distance(behind.pixel, (vec2s){ { 640, 700 } }), 0.1F);
}
END_TEST

START_TEST(only_what_is_in_front_is_seen)
{
    const View view = view_of((CameraPose){ .yaw = 90, .field = 60 }, (Extent){ 2560, 1440 });
    ck_assert(view_sees(&view, xyz(10, 0, 0), 1));
    ck_assert(view_sees(&view, xyz(10, 0, 12), 2));
    ck_assert(!view_sees(&view, xyz(10, 0, 20), 1));
    ck_assert(!view_sees(&view, xyz(-10, 0, 0), 1));
    ck_assert(!view_sees(&view, xyz(2 * VIEW_DISTANCE, 0, 0), 1));
    ck_assert_float_eq_tol(pixel_of(&view, xyz(10, 0, 0)).x, 1280, 0.01F);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "camera", side_on_the_right_key_walks_to_the_right,
        it_eases_after_a_turn_and_cuts_after_a_respawn,
        speed_widens_the_view_gently_and_a_stop_brings_it_back,
        a_pilot_who_hovers_sees_the_ground_below, towers_are_in_view_and_the_player_can_look_higher,
        it_glides_after_whoever_is_watched_and_cuts_to_the_next, only_what_is_in_front_is_seen,
        a_mark_is_on_its_point_or_on_the_side_to_turn_to);
    suite_add_loop(suite, what_is_to_the_players_right_is_drawn_on_the_right, 7);
    suite_add_loop(suite, the_eye_keeps_its_distance_in_a_maze_and_never_loses_the_player,
                   2 * PROFILE_COUNT);
    suite_add_loop(suite, a_vehicle_in_a_maze_is_never_lost_or_seen_from_too_near,
                   FORM_SKATEBOARD - FORM_HELICOPTER + 1);
    suite_add_loop(suite, side_on_a_driver_sees_twice_as_far_ahead_as_behind, 2);
    return suite;
}
