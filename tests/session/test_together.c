/* Boosts, hatching and forgiving jumps, as predicted over a slow link that loses packets. */
#include "tests/lab/fairground.h"
#include "tests/lab/lab.h"
#include "tests/support/suite.h"

static Client *join(Lab *lab)
{
    return lab_play(lab, (ClientSpec){ .line.faults = POOR_LINK, .frame_rate = 60 });
}

/* Scripts are sent well ahead, so that no input is late and any correction is the rules' fault. */
START_TEST(a_boost_from_the_ground_or_a_lift_is_never_corrected)
{
    static const char *const WORLDS[] = {
        PLAIN,
        "underside void\nspawn 0 6 0\nobject lift 0 5 0 to 0 12 0 speed 1.5\n",
    };
    LAB(lab, WORLDS[_i], MODE_COOP);
    const ClientSpec lower_spec = { .script = "1200 down\n", .line.faults = POOR_LINK };
    const ClientSpec upper_spec = { .script = "60 assist\n40 assist jump\n800 assist\n",
                                    .line.faults = POOR_LINK };
    const Client *lower = lab_add(lab, lower_spec);
    const Client *upper = lab_add(lab, upper_spec);
    lab_await_script(lab, upper);
    ck_assert_int_ge(upper->event_counts[EVENT_BOOST], 8);
    ck_assert_uint_eq(session_stats(upper->session).corrections, 0);
    ck_assert_uint_le(session_stats(upper->session).world_corrections, 1); /* The offer itself. */
    ck_assert_uint_eq(session_stats(lower->session).corrections, 0);
    ck_assert_uint_eq(session_stats(lower->session).world_corrections, 0);
}
END_TEST

/* The lower one stops at every phase of the other's bounce, in a shaft with a low ceiling. */
START_TEST(an_offer_that_is_taken_back_leaves_nobody_in_a_block)
{
    LAB(lab, "fill -1 0 -1  1 5 1 stone\nfill 0 1 0  0 4 0 air\nspawn 0 1 0\n", MODE_COOP);
    Client *lower = join(lab);
    Client *upper = join(lab);
    upper->input.buttons = BUTTON_JUMP;
    for (int32_t tick = 0; tick < 1200; tick++) {
        const int32_t phase = tick % 97;
        if (tick < 1100) {
            lower->input.buttons = phase < 60 ? BUTTON_DOWN : (tick / 97 % 3 == 0) * BUTTON_RESPAWN;
        } else if (tick == 1100) {
            lab_leave(lower);
        }
        lab_run(lab, tick_time(1));
        const Scene scene = lab_scene(lab, upper);
        ck_assert(!box_overlaps_solid(&scene.moment, player_box(scene.stage, scene.player)));
    }
    ck_assert_int_gt(upper->event_counts[EVENT_BOOST], 2);
    const int32_t boosts = upper->event_counts[EVENT_BOOST];
    lab_run(lab, 3 * SECOND);
    ck_assert_int_eq(upper->event_counts[EVENT_BOOST], boosts);
}
END_TEST

START_TEST(an_egg_that_a_team_mate_touches_hears_of_it_once)
{
    LAB(lab, PLAIN, MODE_COOP);
    Client *egg = join(lab);
    Client *mate = join(lab);
    lab_hold(lab, mate, (Input){ .forward = INPUT_FULL }, 60);
    lab_give_up(lab, egg, STARTING_LIVES);
    lab_run(lab, 2 * SECOND);
    ck_assert_int_eq(lab_scene(lab, egg).player->status, PLAYER_OUT);
    lab_hold(lab, mate, (Input){ .forward = -INPUT_FULL }, 120);
    ck_assert_int_eq(lab_scene(lab, egg).player->lives, STARTING_LIVES);
    ck_assert_int_eq(egg->event_counts[EVENT_HATCH], 1);
}
END_TEST

START_TEST(a_lone_player_with_assist_predicts_even_being_all_out)
{
    LAB(lab, "underside void\nfill 0 0 0  0 0 3 stone\nspawn 0 1 0\n", MODE_COOP);
    /* The turn, which is too slight to matter, lets the held key count again after a respawn. */
    const char *script =
        "45 assist forward\n3 assist forward jump\n1300 assist forward turn=0.01\n";
    const Client *client = lab_add(lab, (ClientSpec){ .script = script, .line.faults = POOR_LINK });
    lab_await_script(lab, client);
    ck_assert(client->event_counts[EVENT_JUMP] == 1 && client->event_counts[EVENT_HATCH] == 2);
    ck_assert_uint_eq(session_stats(client->session).corrections, 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("together", an_offer_that_is_taken_back_leaves_nobody_in_a_block,
                            an_egg_that_a_team_mate_touches_hears_of_it_once,
                            a_lone_player_with_assist_predicts_even_being_all_out);
    suite_add_loop(suite, a_boost_from_the_ground_or_a_lift_is_never_corrected, 2);
    return suite;
}
