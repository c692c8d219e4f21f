/* Where and when team-mates come back: checkpoints, eggs, and all being out. */
#include "tests/sim/game.h"

#define GAME(text) SCOPED_GAME game = game_open(MODE_COOP, FLOOR text, 0)
#define WINGS "object checkpoint 0 1 3\nobject checkpoint 0 1 -5\n"

static void give_up(Game *game, int32_t first_lives, int32_t second_lives)
{
    for (int32_t i = 0; i < max_i32(first_lives, second_lives); i++) {
        game_hold(game, 1, "wait", "wait");
        game_hold(game, 1, i < first_lives ? "respawn" : "wait",
                  i < second_lives ? "respawn" : "wait");
    }
}

/* Until the first player hatches, with the second holding keys. */
static int32_t ticks_to_hatch(Game *game, const char *keys)
{
    int32_t ticks = 0;
    do {
        game_hold(game, 1, "wait", keys);
    } while (++ticks < 9999 && !(game->a->events & EVENT_BIT(EVENT_HATCH)));
    ck_assert(game->a->player.status == PLAYER_PLAYING && game->a->player.lives == STARTING_LIVES);
    return ticks;
}

START_TEST(each_returns_to_the_checkpoint_that_they_touched_last)
{
    GAME(WINGS);
    game_hold(&game, 70, "forward", "back");
    give_up(&game, 1, 1);
    ck_assert_feet(*game.a, 0, 1, 3);
    ck_assert_feet(*game.b, 0, 1, -5);
    game_hold(&game, 120, "wait", "forward"); /* Past one that the other has reached. */
    give_up(&game, 0, 1);
    ck_assert_feet(*game.b, 0, 1, 3);
}
END_TEST

START_TEST(with_none_of_their_own_a_player_takes_the_teams_newest)
{
    GAME(WINGS);
    game_hold(&game, 40, "wait", "forward");
    game_hold(&game, 100, "wait", "back");
    game_hold(&game, 100, "wait", "forward"); /* Touching the older one does not make it new. */
    give_up(&game, 1, 0);
    ck_assert_feet(*game.a, 0, 1, -5);
}
END_TEST

START_TEST(checkpoints_that_stand_together_are_announced_once)
{
    PLAY(play, FLOOR "object checkpoint 0 1 0\nobject checkpoint 0 1 0");
    play_hold(&play, 30, "wait");
    ck_assert_int_eq(play.counts[EVENT_CHECKPOINT], 1);
}
END_TEST

START_TEST(an_egg_waits_at_its_checkpoint_until_a_team_mate_touches_it)
{
    GAME(WINGS);
    game_hold(&game, 70, "forward", "back");
    give_up(&game, 3, 0);
    ck_assert_int_eq(game.a->player.status, PLAYER_OUT);
    ck_assert_feet(*game.a, 0, 1, 3);
    ticks_to_hatch(&game, "forward");
    ck_assert_feet(*game.a, 0, 1, 3);
    ck_assert_int_lt(abs(game.b->player.position.z - 2 * BLOCK), BLOCK / 5);
    ck_assert(round_counts(&game.round));
}
END_TEST

START_TEST(untouched_it_hatches_where_it_lies_after_20_seconds)
{
    GAME("object checkpoint 0 1 9");
    game_hold(&game, 30, "wait", "forward");
    give_up(&game, 3, 0);
    game_hold(&game, 80, "wait", "forward");
    ck_assert_int_ne(game.round.team.values[SLOT_CHECKPOINT], 0);
    ck_assert_int_eq(80 + ticks_to_hatch(&game, "left"), 1200);
    ck_assert_feet(*game.a, 0, 1, 0);
}
END_TEST

START_TEST(when_all_are_out_all_come_back_and_keep_what_they_found)
{
    GAME(WINGS "object treasure 0 1 1\nobject key-red 0 1 -2\nobject exit 0 1 9");
    game_hold(&game, 70, "forward", "back");
    give_up(&game, 3, 3);
    ck_assert_int_eq(ticks_to_hatch(&game, "wait"), rules_latest()->regroup);
    ck_assert_int_eq(game.b->player.lives, STARTING_LIVES);
    ck_assert_feet(*game.a, 0, 1, 3);
    ck_assert_feet(*game.b, 0, 1, -5);
    ck_assert(game.round.team.values[SLOT_TREASURES] == 1 &&
              game.round.team.values[SLOT_KEYS] == 1);
    ck_assert(game.round.all_outs == 1 && !round_counts(&game.round));
    ck_assert(seat_score(game.a).deaths == 3 && game.a->score.deaths == 0);
    round_leave(&game.round, 1);
    game_finish_phase(&game, "forward", "wait");
    ck_assert(game.round.outcome == OUTCOME_FINISHED && game.round.deaths == 6);
}
END_TEST

enum { LEAVES, IDLES, DROPS, FINISHES, ABSENCES };

START_TEST(an_egg_is_never_left_waiting_for_someone_who_will_not_come)
{
    GAME("object exit 0 1 9");
    game_hold(&game, _i == FINISHES ? 100 : 30, "wait", "forward");
    game_hold(&game, _i == IDLES ? IDLE_TICKS : 0, "left", "wait");
    give_up(&game, 3, 0);
    if (_i == LEAVES || _i == DROPS) {
        (_i == LEAVES ? round_leave : round_suspend)(&game.round, 1);
    }
    const bool all_out = _i == LEAVES || _i == IDLES;
    const int32_t wait = all_out ? rules_latest()->regroup : rules_latest()->out_wait;
    ck_assert_int_eq(ticks_to_hatch(&game, "wait"), wait + (_i == LEAVES));
    ck_assert_int_eq(game.round.all_outs, all_out);
}
END_TEST

START_TEST(an_egg_whose_link_was_down_comes_back_with_the_rest)
{
    GAME(WINGS);
    game_hold(&game, 70, "forward", "back");
    give_up(&game, 3, 0);
    round_suspend(&game.round, 0);
    give_up(&game, 0, 3);
    game_hold(&game, 100, "wait", "wait");
    round_return(&game.round, 0);
    ck_assert_int_eq(ticks_to_hatch(&game, "wait"), LATE_ENTRY_TICKS + rules_latest()->regroup);
    ck_assert_int_eq(game.round.all_outs, 1);
}
END_TEST

START_TEST(a_hub_costs_no_lives)
{
    GAME("object portal 0 1 9 leads meadow");
    give_up(&game, 5, 5);
    ck_assert(game.a->events & EVENT_BIT(EVENT_RESPAWN));
    ck_assert(game.a->player.lives == STARTING_LIVES && game.round.all_outs == 0);
}
END_TEST

START_TEST(a_portal_makes_a_world_with_an_exit_no_easier)
{
    GAME("object portal 0 1 9 leads meadow\nobject exit 0 1 -9");
    give_up(&game, 1, 0);
    ck_assert_uint_eq(game.a->player.lives, STARTING_LIVES - 1);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("comebacks", a_hub_costs_no_lives, a_portal_makes_a_world_with_an_exit_no_easier,
                 each_returns_to_the_checkpoint_that_they_touched_last,
                 with_none_of_their_own_a_player_takes_the_teams_newest,
                 checkpoints_that_stand_together_are_announced_once,
                 an_egg_waits_at_its_checkpoint_until_a_team_mate_touches_it,
                 untouched_it_hatches_where_it_lies_after_20_seconds,
                 when_all_are_out_all_come_back_and_keep_what_they_found,
                 an_egg_whose_link_was_down_comes_back_with_the_rest);
    suite_add_loop(suite, an_egg_is_never_left_waiting_for_someone_who_will_not_come, ABSENCES);
    return suite;
}
