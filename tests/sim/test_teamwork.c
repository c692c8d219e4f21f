/* Two players with crates, dynamite and homing mines. Both start at 0 1 0, facing +X. */
#include "tests/sim/game.h"
#include "tests/sim/track.h"

/* In both views. */
#define TEAM(text)                                                                  \
    SCOPED_GAME game = game_open(MODE_COOP,                                         \
                                 _i ? TRACK_FLOOR "movement compact\n" SIDE_ON text \
                                    : TRACK_FLOOR "movement compact\n" CHASE text,  \
                                 0)

static double place_of(const Game *game, uint32_t object)
{
    const Moment now = game_moment(game);
    return object_position(&now, object).x / 7200.0;
}

static bool has(const Game *game, uint32_t object)
{
    const Moment now = game_moment(game);
    return !object_is_spent(&now, object);
}

static void put(Seat *seat, double x, double y)
{
    seat->player.position = vec3_of(units(x), units(y), 0);
}

START_TEST(two_push_no_faster_than_one_and_opposite_pushes_cancel_until_they_part)
{
    TEAM("object crate 1 1 0");
    game_hold(&game, 90, "forward", "forward");
    double from = place_of(&game, 0);
    game_hold(&game, 60, "forward", "forward");
    ck_assert_near(place_of(&game, 0) - from, 1.56, 0.02);
    from = place_of(&game, 0);
    put(game.b, from + 0.79, 1);
    game_hold(&game, 120, "forward", "back");
    ck_assert_double_eq(place_of(&game, 0), from);
    game_hold(&game, 60, "wait", "back");
    ck_assert_near(place_of(&game, 0) - from, -1.56, 0.02);
}
END_TEST

START_TEST(a_crate_that_is_stuck_one_way_is_still_pushed_another)
{
    SCOPED_GAME game = game_open(
        MODE_COOP, TRACK_FLOOR "movement compact\n" CHASE "object crate 1 1 0\nblock 2 1 0 stone",
        0);
    game.b->player.position = vec3_of(BLOCK, BLOCK, -BLOCK);
    game.b->player.yaw = 0;
    game_hold(&game, 50, "forward", "forward");
    const Moment now = game_moment(&game);
    ck_assert_int_eq(game.a->player.action, ACTION_PUSH);
    ck_assert_int_eq(object_position(&now, 0).x, BLOCK);
    ck_assert_int_gt(object_position(&now, 0).z, BLOCK / 4);
}
END_TEST

START_TEST(a_crate_moves_a_team_mate_along_and_stops_when_they_have_no_room)
{
    TEAM("object crate 1 1 0\nblock 5 1 0 stone");
    put(game.b, 3, 1);
    game_hold(&game, 300, "forward", "wait");
    ck_assert_feet(*game.b, 4.5 - 0.28, 1, 0);
    ck_assert_near(place_of(&game, 0), 4.5 - 0.56 - 0.5, 0.001);
    ck_assert_int_eq(game.b->player.lives, 3);
}
END_TEST

START_TEST(a_crate_carries_whoever_stands_on_it_until_a_wall_sweeps_them_off)
{
    TEAM("object crate 1 1 0\nblock 5 2 0 stone");
    put(game.b, 1, 2);
    game_hold(&game, 120, "forward", "wait");
    ck_assert_double_gt(place_of(&game, 0), 3);
    ck_assert_int_eq(game.b->player.position.x, units(place_of(&game, 0)));
    game_hold(&game, 180, "forward", "wait");
    ck_assert_feet(*game.b, 4.5 - 0.28, 1, 0);
}
END_TEST

START_TEST(a_crate_does_not_go_home_onto_a_team_mate)
{
    TEAM("object crate 1 1 0");
    game_hold(&game, 180, "forward", "wait");
    put(game.b, 1, 1);
    game_hold(&game, 300, "action", "wait");
    ck_assert_double_gt(place_of(&game, 0), 4);
    game_hold(&game, 30, "action", "back");
    ck_assert_double_eq(place_of(&game, 0), 1);
}
END_TEST

START_TEST(whoever_returns_to_where_a_crate_now_is_stands_on_it_and_does_not_move_it)
{
    TEAM("object crate 1 1 0");
    game_hold(&game, 120, "forward", "forward");
    round_suspend(&game.round, 0);
    game_hold(&game, 80, "wait", "down back");
    const double left_at = place_of(&game, 0);
    round_return(&game.round, 0);
    game_hold(&game, 90, "wait", "wait");
    ck_assert_int_eq(game.a->player.position.y, units(2));
    ck_assert_double_eq(place_of(&game, 0), left_at);
}
END_TEST

START_TEST(racers_have_crates_dynamite_and_mines_of_their_own)
{
    SCOPED_GAME game = game_open(MODE_RACE,
                                 TRACK_FLOOR "object crate 2 1 0\nobject dynamite 1 1 0\n"
                                             "object homing-mine 4 3 0",
                                 0);
    game_hold(&game, 9, "forward", "wait");
    game_hold(&game, 180, "forward action", "wait");
    ck_assert(game.a->player.dynamite != 0 && game.a->player.position.x > units(2));
    ck_assert(progress_equal(&game.b->own, &game.round.team));
    game_hold(&game, 1, "respawn", "wait");
    ck_assert(progress_equal(&game.a->own, &game.b->own) && game.a->player.dynamite == 0);
}
END_TEST

START_TEST(a_blast_hurts_neither_a_team_mate_nor_whoever_takes_the_seat_of_its_lighter)
{
    for (int32_t leaves = 0; leaves < 2; leaves++) {
        TEAM("object dynamite 0 1 0");
        game_hold(&game, 1, "wait", "action");
        game_hold(&game, 60, "wait", "wait");
        game_hold(&game, 1, "wait", "action");
        if (leaves) {
            round_leave(&game.round, 1);
            round_enter(&game.round, 1);
        }
        game_hold(&game, 240, "wait", "wait");
        ck_assert_int_eq(game.a->player.lives, 3);
        ck_assert_int_eq(game.b->player.lives, leaves ? 3 : 2);
    }
}
END_TEST

START_TEST(a_stick_is_back_when_its_carrier_gives_up_finishes_leaves_drops_out_or_idles)
{
    enum { GIVES_UP, FINISHES, LEAVES, DROPS_OUT, IDLES, ENDINGS };
    for (int32_t ending = 0; ending < ENDINGS; ending++) {
        TEAM("object dynamite 0 1 0\nobject exit 3 1 0");
        game_hold(&game, 60, "action", "down");
        ck_assert(!has(&game, 0));
        if (ending == LEAVES) {
            round_leave(&game.round, 0);
        } else if (ending == DROPS_OUT) {
            round_suspend(&game.round, 0);
        } else if (ending == IDLES) {
            game_hold(&game, 3599, "wait", "down");
            ck_assert(!has(&game, 0));
            game_hold(&game, 1, "wait", "down");
        } else {
            game_hold(&game, 90, ending == FINISHES ? "forward" : "respawn", "down");
        }
        ck_assert_msg(has(&game, 0) && game.a->player.dynamite == 0, "ending %d", ending);
    }
}
END_TEST

START_TEST(ties_between_things_and_players_go_by_the_worlds_order_and_the_seats)
{
    for (uint32_t first = 0; first < 2; first++) {
        TEAM("object dynamite 0.3 1 0\nobject dynamite -0.3 1 0");
        round_leave(&game.round, 0);
        round_leave(&game.round, 1);
        round_enter(&game.round, first);
        round_enter(&game.round, 1 - first);
        game_hold(&game, 61, "action", "action");
        ck_assert(game.a->player.dynamite == 1 && game.b->player.dynamite == 2);
    }
}
END_TEST

START_TEST(a_homing_mine_follows_the_nearest_and_the_lower_seat_on_a_tie)
{
    static const double OTHER[] = { 3.9, 4, 4.1 }; /* The mine is half way to 4. */
    for (size_t i = 0; i < COUNT_OF(OTHER); i++) {
        TEAM("object homing-mine 2 2 0");
        put(game.b, OTHER[i], 1);
        game_hold(&game, 60, "wait", "wait");
        ck_assert(i == 0 ? place_of(&game, 0) > 2 : place_of(&game, 0) < 2);
        round_leave(&game.round, i == 0);
        game_hold(&game, 120, "wait", "wait");
        ck_assert(i == 0 ? place_of(&game, 0) < 2 : place_of(&game, 0) > 2);
    }
}
END_TEST

START_TEST(a_world_with_every_mover_at_its_limit_is_played_to_the_last_of_each)
{
    enum { LAST_MINE = 255, LAST_STICK = LAST_MINE + 128, LAST_CRATE = LAST_STICK + 512 };
    TEAM("repeat 255 0 0 0\nobject homing-mine -40 9 0\nend\nobject homing-mine -2 3 0\n"
         "repeat 127 0 0 0\nobject dynamite -40 1 0\nend\nobject dynamite 0 1 0\n"
         "repeat 7 0 1 0\nrepeat 73 1 0 0\nobject crate -30 20 0\nend\nend\nobject crate 1 1 0");
    ck_assert_uint_eq(game.world->movers.count, MAX_MOVERS);
    game_hold(&game, 60, "action", "forward");
    ck_assert_int_eq(game.a->player.dynamite, LAST_STICK + 1);
    ck_assert(place_of(&game, LAST_MINE) > -2 && place_of(&game, LAST_CRATE) > 1);
    game_hold(&game, 1, "wait", "wait");
    game_hold(&game, 210, "action", "wait");
    ck_assert(!has(&game, LAST_CRATE));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("teamwork", a_crate_that_is_stuck_one_way_is_still_pushed_another,
                            racers_have_crates_dynamite_and_mines_of_their_own);
    TRACK_TESTS(suite, VIEW_COUNT,
                a_world_with_every_mover_at_its_limit_is_played_to_the_last_of_each,
                two_push_no_faster_than_one_and_opposite_pushes_cancel_until_they_part,
                a_crate_moves_a_team_mate_along_and_stops_when_they_have_no_room,
                a_crate_carries_whoever_stands_on_it_until_a_wall_sweeps_them_off,
                a_crate_does_not_go_home_onto_a_team_mate,
                whoever_returns_to_where_a_crate_now_is_stands_on_it_and_does_not_move_it,
                a_blast_hurts_neither_a_team_mate_nor_whoever_takes_the_seat_of_its_lighter,
                a_stick_is_back_when_its_carrier_gives_up_finishes_leaves_drops_out_or_idles,
                ties_between_things_and_players_go_by_the_worlds_order_and_the_seats,
                a_homing_mine_follows_the_nearest_and_the_lower_seat_on_a_tie);
    return suite;
}
