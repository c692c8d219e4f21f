/* One player as another's spring. */
#include <stdio.h>

#include "tests/sim/game.h"
#include "tests/sim/track.h"

#define GAME(text) SCOPED_GAME game = game_open(MODE_COOP, text, 0)

/* Returns whether the first player was boosted within a jump's time. */
static bool jump_on(Game *game, const char *keys, const char *lower)
{
    game_hold(game, 1, "jump", lower);
    for (int32_t i = 0; i < 60; i++) {
        game_hold(game, 1, keys, lower);
        if (game->a->events & EVENT_BIT(EVENT_BOOST)) {
            return true;
        }
    }
    return false;
}

static int32_t rise_to_peak(Game *game, const char *keys)
{
    int32_t peak = 0;
    while (game->a->player.rise > 0) {
        game_hold(game, 1, keys, "down");
        peak = max_i32(peak, game->a->player.position.y);
    }
    return peak;
}

static int32_t offers_in_use(const Round *round)
{
    int32_t count = 0;
    for (uint32_t i = 0; i < MAX_OFFERS; i++) {
        count += round->team.values[offer_slot(i, OFFER_SUPPORT)] != 0;
    }
    return count;
}

START_TEST(a_boost_is_about_two_jumps_high_in_every_view_and_profile)
{
    char text[200];
    snprintf(text, sizeof text, TRACK_FLOOR "%smovement %s", _i % 2 ? SIDE_ON : CHASE,
             PROFILE_NAMES[_i / 2]);
    PLAY(alone, "%s", text);
    const double jump = play_peak(&alone, 50, "jump") - BLOCK;
    GAME(text);
    ck_assert(jump_on(&game, "wait", "down"));
    ck_assert(player_offers_boost(&game.b->player));
    ck_assert_near((rise_to_peak(&game, "assist") - BLOCK) / jump, 2, 0.1);
    ck_assert_feet(*game.b, 0, 1, 0);
}
END_TEST

START_TEST(a_boost_reaches_a_ledge_four_high)
{
    GAME(FLOOR "fill -3 1 2  3 4 9 stone");
    ck_assert(jump_on(&game, "wait", "down"));
    game_hold(&game, 60, "forward", "down");
    ck_assert(game.a->player.on_ground && game.a->player.position.y == 5 * BLOCK);
}
END_TEST

START_TEST(it_need_not_be_hit_in_the_middle)
{
    for (int32_t steps = 9; steps <= 10; steps++) { /* 0.83 and 0.92 blocks each way. */
        GAME(FLOOR);
        game_hold(&game, steps, "forward strafe-left", "wait");
        ck_assert(jump_on(&game, "wait", "down") == (steps == 9));
    }
}
END_TEST

START_TEST(nobody_is_boosted_without_an_offer_or_without_coming_down)
{
    GAME(FLOOR);
    ck_assert(!jump_on(&game, "wait", "wait"));
    game_hold(&game, 20, "back", "down");
    game_hold(&game, 40, "forward", "down");
    ck_assert_feet(*game.a, 0, 1, 20 * 5.5 / 60);

    SCOPED_GAME race = game_open(MODE_RACE, FLOOR, 0);
    ck_assert(!jump_on(&race, "wait", "down"));
    ck_assert_uint_eq(race.b->own.serial, race.a->own.serial);

    SCOPED_GAME released = game_open(MODE_COOP, FLOOR, 0);
    released.round.stage.rules = rules_find(1);
    ck_assert(!jump_on(&released, "wait", "down"));
}
END_TEST

START_TEST(an_offer_rides_a_lift_and_does_not_change)
{
    GAME(VOID "spawn 0 6 0\nobject lift 0 5 0 to 0 15 5 speed 0.5");
    game_hold(&game, 30, "wait", "down");
    const uint32_t serial = game.round.team.serial;
    ck_assert(game.b->player.lift != 0 && jump_on(&game, "wait", "down"));
    ck_assert_uint_eq(game.round.team.serial, serial);
}
END_TEST

START_TEST(an_offer_ends_when_its_maker_lets_go_moves_dies_or_leaves)
{
    static const char *const KEYS[] = { "wait", "down forward", "down respawn", "down", "down" };
    GAME(FLOOR);
    game_hold(&game, 5, "wait", "down");
    ck_assert_int_eq(offers_in_use(&game.round), 1);
    if (_i >= 3) {
        (_i == 3 ? round_leave : round_suspend)(&game.round, 1);
    }
    game_hold(&game, 1, "wait", KEYS[_i]);
    ck_assert(offers_in_use(&game.round) == 0 && !player_offers_boost(&game.b->player));
}
END_TEST

START_TEST(a_crowd_shares_the_offers_and_one_that_comes_free_is_taken_up)
{
    PLAY(play, FLOOR);
    Round round;
    round_init(&round, &play.stage, MAX_PLAYERS, 0);
    for (uint32_t i = 0; i < MAX_PLAYERS; i++) {
        round_enter(&round, i);
        round.seats[i].input = input_of("down");
    }
    while (round.clock < 10) {
        round_step(&round);
    }
    ck_assert_int_eq(offers_in_use(&round), MAX_OFFERS);
    ck_assert_uint_le(round.team.serial, OFFER_SLOTS);
    ck_assert(!player_offers_boost(&round.seats[MAX_OFFERS].player));
    round_leave(&round, 3);
    round_step(&round);
    ck_assert(player_offers_boost(&round.seats[MAX_OFFERS].player));
    round_free(&round);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("boosts", a_boost_reaches_a_ledge_four_high, it_need_not_be_hit_in_the_middle,
                 nobody_is_boosted_without_an_offer_or_without_coming_down,
                 an_offer_rides_a_lift_and_does_not_change,
                 a_crowd_shares_the_offers_and_one_that_comes_free_is_taken_up);
    suite_add_loop(suite, a_boost_is_about_two_jumps_high_in_every_view_and_profile,
                   2 * PROFILE_COUNT);
    suite_add_loop(suite, an_offer_ends_when_its_maker_lets_go_moves_dies_or_leaves, 5);
    return suite;
}
