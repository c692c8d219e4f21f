#include "tests/lab/lab.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

static const char SHORT[] = PLAIN "name Short\nobject treasure 0 1 3\nobject exit 0 1 6\n";

START_TEST(a_round_goes_from_countdown_through_results_to_the_next_world)
{
    LAB(lab, SHORT, MODE_COOP);
    rotation_add(&lab->rotation, "next", world_from_text(PLAIN "name Next\n"));
    Client *idler = lab_add(lab, (ClientSpec){ .name = "Idler" });
    Client *runner = lab_add(lab, (ClientSpec){ .name = "Runner" });
    runner->input.forward = INPUT_FULL;
    idler->input.turn = KEY_TURN; /* Or nobody would wait for them. */
    lab_run(lab, 2 * SECOND);
    ck_assert_int_eq(lab_scene(lab, runner).phase, ROUND_COUNTDOWN);
    ck_assert_int_eq(lab_scene(lab, runner).player->position.z, 0);

    lab_run(lab, 4 * SECOND);
    Scene scene = lab_scene(lab, idler);
    ck_assert(scene.phase == ROUND_PLAY && scene.outcome == OUTCOME_FINISHED);
    ck_assert_int_eq(scene.moment.clock + scene.ticks_left, 57 + rules_latest()->last_call);

    lab_run(lab, tick_time(rules_latest()->last_call));
    scene = lab_scene(lab, idler);
    ck_assert(scene.phase == ROUND_RESULTS && scene.standing_count == 2);
    ck_assert_str_eq(scene.standings[0].name, "Runner");
    ck_assert(scene.standings[0].score.best_time == 57 && scene.standings[0].score.treasures == 1);

    const uint32_t serial = scene.world_serial;
    lab_run(lab, tick_time(rules_latest()->results));
    scene = lab_scene(lab, idler);
    ck_assert_str_eq(scene.stage->world->name, "Next");
    ck_assert(scene.phase == ROUND_COUNTDOWN && scene.world_serial != serial &&
              scene.other_count == 1);
    ck_assert_uint_eq(session_stats(runner->session).corrections, 0);
}
END_TEST

START_TEST(a_team_that_is_all_out_plays_on_in_the_same_round)
{
    LAB(lab, PLAIN "name Hot\nfill -2 0 -2  2 0 2 lava\n", MODE_COOP);
    rotation_add(&lab->rotation, "next", world_from_text(PLAIN));
    Client *client = lab_play(lab, (ClientSpec){ 0 });
    lab_run(lab, 5 * SECOND);
    ck_assert_int_eq(client->event_counts[EVENT_HATCH], 1);
    const Scene scene = lab_scene(lab, client);
    ck_assert_str_eq(scene.stage->world->name, "Hot");
    ck_assert(scene.phase == ROUND_PLAY && scene.player->lives == STARTING_LIVES);
}
END_TEST

START_TEST(a_race_keeps_the_best_of_many_runs_until_the_time_limit)
{
    LAB(lab, SHORT, MODE_RACE);
    lab->config.time_limit = 8 * TICKS_PER_SECOND;
    Client *client = lab_play(
        lab,
        (ClientSpec){
            .script =
                "30 wait\n70 forward\n1 respawn\n70 forward\n1 respawn\n9 wait\n70 forward\n" });
    Client *rival = lab_play(lab, (ClientSpec){ 0 });
    lab_await_script(lab, client);
    ck_assert_int_eq(lab_scene(lab, rival).moment.progress->values[SLOT_TREASURES], 0);
    ck_assert_int_eq(lab_scene(lab, rival).phase, ROUND_PLAY);
    lab_run(lab, 5 * SECOND);
    const Scene scene = lab_scene(lab, rival);
    ck_assert_int_eq(scene.phase, ROUND_RESULTS);
    ck_assert_int_eq(scene.standings[0].score.best_time, 57);
}
END_TEST

START_TEST(someone_who_joins_late_sees_the_world_as_it_is)
{
    LAB(lab,
        PLAIN "object key-red 0 1 2\nobject treasure 0 1 3\nblock 0 1 4 switch\nblock 5 1 4 saw\n"
              "fill 0 1 5  0 2 5 door-red\nobject checkpoint 0 1 8\n",
        MODE_COOP);
    lab_await_script(lab,
                     lab_add(lab, (ClientSpec){ .script = "50 forward\n1 action\n220 forward\n" }));
    const Scene scene =
        lab_scene(lab, lab_play(lab, (ClientSpec){ .line.faults.round_trip = 100 }));
    ck_assert(!cell_is_solid(&scene.moment, cell_of(0, 1, 5)));
    ck_assert(!block_is_active(&scene.moment, cell_of(5, 1, 4), ID_SAW_RUNNING));
    ck_assert(object_is_spent(&scene.moment, 1) && exit_is_open(&scene.moment));
    ck_assert_int_eq(scene.player->position.z, (intmax_t)8 * BLOCK);
    ck_assert_int_eq(lab_seat(lab, 1)->player.clock, lab_seat(lab, 0)->player.clock);
}
END_TEST

START_TEST(of_two_who_reach_a_treasure_together_one_gets_it_and_both_agree)
{
    LAB(lab, SHORT, MODE_COOP);
    Client *twins[] = { lab_add(lab, (ClientSpec){ .script = "40 forward\n" }),
                        lab_add(lab, (ClientSpec){ .script = "40 forward\n" }) };
    const Player *first = lab_await_script(lab, twins[0]);
    Player second = *lab_await_script(lab, twins[1]);
    const Events won = event_tally_news(&first->tally, &second.tally);
    ck_assert_uint_eq(won, EVENT_BIT(EVENT_PICKUP) | EVENT_BIT(EVENT_TREASURE));
    event_tally_add(&second.tally, won);
    second.seat = first->seat;
    ck_assert(player_equal(first, &second));
    ck_assert_int_eq(lab_seat(lab, 0)->score.treasures + lab_seat(lab, 1)->score.treasures, 1);
    for (size_t i = 0; i < 2; i++) {
        ck_assert_int_eq(lab_scene(lab, twins[i]).moment.progress->values[SLOT_TREASURES], 1);
    }
}
END_TEST

START_TEST(an_empty_server_does_not_tick_and_the_next_player_finds_a_fresh_round)
{
    LAB(lab, SHORT, MODE_COOP);
    Client *first = lab_add(lab, (ClientSpec){ .script = "40 forward\n" });
    lab_await_script(lab, first);
    lab_leave(first);
    lab_run(lab, SECOND);
    const uint64_t ticks = server_stats(lab->server).ticks;
    lab_run(lab, 60 * SECOND);
    Nanos next = 0;
    ck_assert(!server_next_tick(lab->server, &next));
    ck_assert_uint_eq(server_stats(lab->server).ticks, ticks);

    Client *second = lab_add(lab, (ClientSpec){ .script = "7 wait\n" });
    ck_assert_int_eq(lab_await_script(lab, second)->clock, 7);
    ck_assert_int_eq(lab_scene(lab, second).moment.progress->values[SLOT_TREASURES], 0);
    ck_assert_uint_eq(server_stats(lab->server).late_ticks, 0);
}
END_TEST

START_TEST(the_hosts_choice_of_movement_reaches_the_client)
{
    LAB(lab, PLAIN, MODE_COOP);
    lab->config.movement = PROFILE_COMPACT;
    Client *client = lab_play(lab, (ClientSpec){ .roam = 1 });
    lab_run(lab, 3 * SECOND);
    ck_assert_ptr_eq(lab_scene(lab, client).stage->profile, &PROFILES[PROFILE_COMPACT]);
    ck_assert_uint_eq(session_stats(client->session).corrections, 0);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("rounds", a_round_goes_from_countdown_through_results_to_the_next_world,
                    a_team_that_is_all_out_plays_on_in_the_same_round,
                    a_race_keeps_the_best_of_many_runs_until_the_time_limit,
                    someone_who_joins_late_sees_the_world_as_it_is,
                    of_two_who_reach_a_treasure_together_one_gets_it_and_both_agree,
                    an_empty_server_does_not_tick_and_the_next_player_finds_a_fresh_round,
                    the_hosts_choice_of_movement_reaches_the_client);
}
