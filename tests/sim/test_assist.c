/* Forgiving jumps, and keys that are held through a respawn. */
#include "tests/sim/track.h"

#define LEDGE "fill 2 0 -5  60 0 5 air\n"

static void walk_off(Play *play)
{
    while (play->player.on_ground) {
        play_hold(play, 1, "assist forward");
    }
}

/* From a jump with the button then let go. */
static int32_t ticks_to_land(int setting)
{
    SCOPED_PLAY play = track_open(setting, " ");
    play_hold(&play, 1, "assist jump");
    return play_until(&play, EVENT_LAND, "assist", 99);
}

START_TEST(a_jump_may_be_six_ticks_late)
{
    for (int32_t late = 1; late <= 7; late++) {
        TRACK(play, LEDGE);
        walk_off(&play);
        play_hold(&play, late - 1, "assist forward");
        ck_assert_uint_eq(play_hold(&play, 1, "assist jump"),
                          late <= 6 ? EVENT_BIT(EVENT_JUMP) : 0);
    }
    TRACK(plain, LEDGE);
    walk_off(&plain);
    ck_assert_uint_eq(play_hold(&plain, 1, "jump"), 0);
}
END_TEST

START_TEST(there_is_no_second_jump_in_the_air)
{
    TRACK(play, LEDGE);
    walk_off(&play);
    for (int32_t i = 0; i < 15; i++) {
        play_hold(&play, 1, "assist jump forward");
        play_hold(&play, 1, "assist forward");
    }
    ck_assert_int_eq(play.counts[EVENT_JUMP], 1);
}
END_TEST

START_TEST(a_jump_may_be_six_ticks_early)
{
    for (int32_t early = 0; early <= 7; early++) {
        TRACK(play, " ");
        play_hold(&play, 1, "assist jump");
        play_hold(&play, ticks_to_land(_i) - early - 1, "assist");
        play_hold(&play, 1, "assist jump");
        play_hold(&play, early, "assist");
        ck_assert_int_eq(play.counts[EVENT_LAND], 1);
        ck_assert_uint_eq(play_hold(&play, 1, "assist"), early <= 6 ? EVENT_BIT(EVENT_JUMP) : 0);
        play_hold(&play, 99, "assist");
        ck_assert_int_eq(play.counts[EVENT_JUMP], early <= 6 ? 2 : 1);
    }
}
END_TEST

START_TEST(letting_go_halves_the_upward_speed_once)
{
    TRACK(play, " ");
    const int32_t gravity = play.stage.profile->gravity;
    play_hold(&play, 3, "assist jump");
    const int32_t cut = play.player.rise / 2;
    play_hold(&play, 1, "assist");
    play_hold(&play, 1, "assist jump");
    play_hold(&play, 1, "assist");
    ck_assert_int_eq(play.player.rise, cut - 3 * gravity);
}
END_TEST

START_TEST(a_held_jump_and_a_spring_go_as_high_as_without_assist)
{
    TRACK(jumper, " ");
    TRACK(assisted_jumper, " ");
    ck_assert_int_eq(play_peak(&assisted_jumper, 50, "assist jump"),
                     play_peak(&jumper, 50, "jump"));
    TRACK(sprung, "block 0 0 0 spring");
    TRACK(assisted_sprung, "block 0 0 0 spring");
    play_hold(&sprung, 1, "jump");
    play_hold(&assisted_sprung, 1, "assist jump");
    ck_assert_int_eq(play_peak(&assisted_sprung, 50, "assist"), play_peak(&sprung, 50, "wait"));
}
END_TEST

static bool moves(Play *play, const char *keys)
{
    return play_velocity(play, keys).x != 0;
}

START_TEST(a_key_held_through_a_respawn_waits_for_a_new_press)
{
    TRACK(play, LEDGE);
    const char *held = play.world->view == VIEW_SIDE ? "assist right" : "assist forward";
    ck_assert(play_until(&play, EVENT_RESPAWN, held, 999));
    play_hold(&play, 600, held);
    ck_assert_feet(play, 0, 1, 0);
    ck_assert(!moves(&play, "assist") && moves(&play, held));
}
END_TEST

START_TEST(after_a_second_a_turn_or_a_button_will_do)
{
    PLAY(play, FLOOR);
    const char *sign_of_life = _i % 2 ? "assist forward right" : "assist forward action";
    play_hold(&play, 1, "assist forward respawn");
    play_hold(&play, _i < 2 ? 58 : 59, "assist forward");
    ck_assert_int_eq(play_velocity(&play, sign_of_life).z != 0, _i >= 2);
}
END_TEST

START_TEST(a_sticks_wobble_is_no_new_direction)
{
    PLAY(play, FLOOR);
    play_hold(&play, 1, "assist forward respawn");
    for (int8_t strafe = -20; strafe <= 20; strafe += 10) {
        play_tick(&play, (Input){ INPUT_FULL, strafe, .buttons = BUTTON_ASSIST });
    }
    ck_assert_feet(play, 0, 1, 0);
    ck_assert(moves(&play, "assist forward strafe-left"));
}
END_TEST

START_TEST(another_key_or_one_without_assist_moves_at_once)
{
    TRACK(play, LEDGE);
    ck_assert(play_until(&play, EVENT_RESPAWN, "assist forward", 999));
    ck_assert(moves(&play, "assist back"));
    ck_assert(play_until(&play, EVENT_RESPAWN, "forward", 999));
    ck_assert(moves(&play, "forward"));
}
END_TEST

/* A run's proof knows only which buttons were down when it began. */
START_TEST(a_racers_restart_remembers_nothing)
{
    RACE(play, FLOOR);
    play_hold(&play, 2, "assist forward jump");
    play_hold(&play, 1, "assist forward jump respawn");
    const Assist *assist = &play.player.assist;
    ck_assert(!assist->late && !assist->early && !assist->rising && !assist->stale);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("assist", a_racers_restart_remembers_nothing, a_sticks_wobble_is_no_new_direction);
    suite_add_loop(suite, after_a_second_a_turn_or_a_button_will_do, 4);
    TRACK_TESTS(suite, ALL_SETTINGS, a_jump_may_be_six_ticks_late,
                there_is_no_second_jump_in_the_air, a_jump_may_be_six_ticks_early,
                letting_go_halves_the_upward_speed_once,
                a_held_jump_and_a_spring_go_as_high_as_without_assist);
    TRACK_TESTS(suite, COMPACT_SETTINGS, a_key_held_through_a_respawn_waits_for_a_new_press,
                another_key_or_one_without_assist_moves_at_once);
    return suite;
}
