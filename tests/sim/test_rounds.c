/* Several players in one round, in both modes. */
#include "tests/sim/game.h"

#define GAME(mode, text, time_limit) \
    SCOPED_GAME game = game_open((Mode)(mode), FLOOR text, time_limit)
#define EXIT "object exit 0 1 2\n" /* 13 ticks ahead. */

static int32_t value(const Game *game, uint32_t seat, Slot slot)
{
    return round_progress(&game->round, seat)->values[slot];
}

START_TEST(the_clock_waits_for_a_player_and_nobody_moves_in_the_countdown)
{
    PLAY(play, FLOOR);
    play.stage.mode = (Mode)_i;
    Round round;
    round_init(&round, &play.stage, 1, 0);
    round_step(&round);
    ck_assert_int_eq(round.phase, ROUND_WAITING);
    round_enter(&round, 0);
    round.seats[0].input = input_of("forward");
    for (int32_t tick = 1; tick <= 181; tick++) {
        round_step(&round);
        ck_assert_int_eq(round.phase, tick <= 180 ? ROUND_COUNTDOWN : ROUND_PLAY);
    }
    play_hold(&play, 1, "forward");
    ck_assert(player_equal(&round.seats[0].player, &play.player));
    round_free(&round);
}
END_TEST

START_TEST(a_treasure_reached_by_two_at_once_goes_to_one_in_coop_and_both_in_a_race)
{
    GAME(_i, "object treasure 0 1 2\nobject egg 0 1 3\nobject shield 0 1 3", 0);
    game_hold(&game, 60, "forward", "forward");
    ck_assert_int_eq(value(&game, 1, SLOT_TREASURES), 1);
    ck_assert_int_eq(game.a->score.treasures, 1);
    ck_assert_int_eq(game.a->player.lives, 4);
    ck_assert_int_eq(game.b->score.treasures, _i == MODE_RACE);
    ck_assert_int_eq(game.b->player.lives, 3 + (_i == MODE_RACE));
    ck_assert_int_eq(game.b->player.shield > 0, _i == MODE_RACE);
    ck_assert_feet(*game.b, 0, 1, 5.5); /* Through each other all the way. */
}
END_TEST

START_TEST(keys_doors_and_checkpoints_are_shared_only_in_coop)
{
    GAME(_i,
         "object key-red 0 1 2\nobject checkpoint 0 1 3\nblock 0 1 -2 door-red\nblock 0 0 -4 lava",
         0);
    game_hold(&game, 210, "forward", "back");
    ck_assert_int_eq(value(&game, 0, SLOT_KEYS), _i == MODE_RACE);
    ck_assert_int_eq(value(&game, 1, SLOT_CHECKPOINT) != 0, _i == MODE_COOP);
    ck_assert_int_eq(game.b->score.deaths, _i == MODE_COOP);
    ck_assert_int_eq(seat_score(game.b).deaths, _i == MODE_COOP);
}
END_TEST

START_TEST(coop_ends_a_minute_after_the_first_exit_and_the_rest_share_it_without_a_time)
{
    GAME(MODE_COOP, EXIT, 0);
    ck_assert_int_eq(game_finish_phase(&game, "forward", "left"), 14 + 3600);
    ck_assert_int_eq(game.round.outcome, OUTCOME_FINISHED);
    ck_assert(game.round.finish_time == 14 && round_counts(&game.round));
    ck_assert_int_eq(game.a->score.best_time, 14);
    ck_assert_int_eq(game.b->player.status, PLAYER_FINISHED);
    ck_assert(game.b->score.best_time == 0 && game.b->player.finish_time == 0);
    ck_assert_uint_eq(game.b->events, 0);
}
END_TEST

START_TEST(assist_alone_keeps_nobody_from_being_idle)
{
    GAME(MODE_COOP, "", 0);
    game_hold(&game, IDLE_TICKS, "assist", "assist down");
    ck_assert(!seat_counts(game.a) && seat_counts(game.b));
}
END_TEST

START_TEST(the_last_call_does_not_outlast_the_time_limit)
{
    GAME(MODE_COOP, EXIT, 100);
    ck_assert_int_eq(game_finish_phase(&game, "forward", "left"), 100);
}
END_TEST

START_TEST(coop_ends_when_all_have_finished_and_the_results_repeat_no_event)
{
    GAME(MODE_COOP, EXIT, 0);
    game_hold(&game, 50, "forward", "wait");
    ck_assert_int_eq(game_finish_phase(&game, "wait", "forward"), 64);
    ck_assert_uint_eq(game.b->events, EVENT_BIT(EVENT_EXIT));
    game_hold(&game, 1, "wait", "wait");
    ck_assert_uint_eq(game.b->events, 0);
    ck_assert_int_eq(game_finish_phase(&game, "wait", "wait"), 64 + 480);
    ck_assert_int_eq(game.round.phase, ROUND_OVER);
}
END_TEST

START_TEST(nobody_waits_for_a_player_who_has_left)
{
    GAME(MODE_COOP, EXIT, 0);
    game_hold(&game, 50, "forward", "left");
    round_leave(&game.round, 1);
    ck_assert_int_eq(game_finish_phase(&game, "wait", "wait"), 52);
}
END_TEST

START_TEST(a_player_idle_for_a_minute_does_not_count_until_the_next_input)
{
    GAME(MODE_COOP, EXIT, 0);
    game_hold(&game, 1, "wait", "action");
    game_hold(&game, 3599, "wait", "wait");
    ck_assert(seat_counts(game.b) && !seat_counts(game.a));
    game_hold(&game, 1, "forward", "wait");
    ck_assert(seat_counts(game.a) && !seat_counts(game.b));
    ck_assert_int_eq(game_finish_phase(&game, "forward", "wait"), 3602 + 12);
}
END_TEST

START_TEST(the_time_limit_is_20_minutes_in_coop_and_10_in_a_race)
{
    GAME(_i, EXIT, 0);
    ck_assert_int_eq(game_finish_phase(&game, "wait", "wait"), _i == MODE_COOP ? 72000 : 36000);
    ck_assert_int_eq(game.round.outcome, OUTCOME_TIME_UP);
}
END_TEST

START_TEST(racers_run_until_the_time_limit_and_their_best_time_counts)
{
    GAME(MODE_RACE, EXIT, 2000);
    static const int32_t DELAYS[] = { 9, 2, 5 };
    for (size_t i = 0; i < COUNT_OF(DELAYS); i++) {
        game_hold(&game, 1, "respawn", "forward");
        game_hold(&game, DELAYS[i], "wait", "forward");
        game_hold(&game, 30, "forward", "forward");
        ck_assert_int_eq(game.a->player.finish_time, DELAYS[i] + 13);
    }
    ck_assert_int_eq(game.a->score.best_time, 15);
    ck_assert_int_eq(game_finish_phase(&game, "wait", "wait"), 2000);
    ck_assert_int_eq(game.round.outcome, OUTCOME_FINISHED);
}
END_TEST

START_TEST(a_latecomer_joins_the_teams_world_or_starts_a_fresh_run)
{
    GAME(_i, "object treasure 0 1 2\nobject checkpoint 0 1 3", 0);
    game_hold(&game, 99, "wait", "forward");
    round_leave(&game.round, 1);
    round_enter(&game.round, 1);
    game_hold(&game, 60, "wait", "forward");
    ck_assert_feet(*game.b, 0, 1, _i == MODE_COOP ? 3 : 0);
    ck_assert_int_eq(game.b->player.clock, _i == MODE_COOP ? 160 : 0);
    ck_assert_int_eq(value(&game, 1, SLOT_TREASURES), _i == MODE_COOP);
    ck_assert_int_eq(game.b->score.treasures, 0);
    game_hold(&game, 1, "wait", "jump");
    ck_assert(game.b->events & EVENT_BIT(EVENT_JUMP));
    ck_assert_int_eq(game.b->player.own_checkpoint, _i == MODE_COOP ? 2 : 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "rounds", coop_ends_a_minute_after_the_first_exit_and_the_rest_share_it_without_a_time,
        assist_alone_keeps_nobody_from_being_idle, the_last_call_does_not_outlast_the_time_limit,
        coop_ends_when_all_have_finished_and_the_results_repeat_no_event,
        nobody_waits_for_a_player_who_has_left,
        a_player_idle_for_a_minute_does_not_count_until_the_next_input,
        racers_run_until_the_time_limit_and_their_best_time_counts);
    suite_add_loop(suite, the_clock_waits_for_a_player_and_nobody_moves_in_the_countdown,
                   MODE_COUNT);
    suite_add_loop(suite, a_treasure_reached_by_two_at_once_goes_to_one_in_coop_and_both_in_a_race,
                   MODE_COUNT);
    suite_add_loop(suite, keys_doors_and_checkpoints_are_shared_only_in_coop, MODE_COUNT);
    suite_add_loop(suite, the_time_limit_is_20_minutes_in_coop_and_10_in_a_race, MODE_COUNT);
    suite_add_loop(suite, a_latecomer_joins_the_teams_world_or_starts_a_fresh_run, MODE_COUNT);
    return suite;
}
