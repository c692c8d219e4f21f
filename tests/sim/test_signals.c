/* Plates, levers, gates and lifts on signals. Players start at 0 1 0, facing +X. */
#include "shared/sim/signals.h"
#include "tests/sim/game.h"
#include "tests/sim/track.h"

#define GATE(x, needs) "gate " #x " 1 -5  " #x " 9 5 needs " needs "\n"
#define PLATE_AND_GATE "object plate 2 1 0 sends a\n" GATE(8, "a")

/* In both views. */
#define PAIR(mode, text) \
    SCOPED_GAME game = game_open(mode, _i ? TRACK_FLOOR SIDE_ON text : TRACK_FLOOR CHASE text, 0)

static void put(Player *player, double x, double y)
{
    player->position = vec3_of(units(x), units(y), 0);
}

static bool is_open(const Play *play, uint32_t gate)
{
    const Moment now = play_moment(play);
    return gate_is_open(&now, &play->world->wiring.gates[gate]);
}

static bool is_open_to(const Game *game, uint32_t seat)
{
    const Moment now =
        moment_of(game->world, round_progress(&game->round, seat), game->round.clock);
    return gate_is_open(&now, &game->world->wiring.gates[0]);
}

static void step_to(Play *play, double x)
{
    put(&play->player, x, 1);
    play_hold(play, 1, "wait");
}

START_TEST(a_plate_opens_its_gate_only_while_it_is_stood_on)
{
    TRACK(play, PLATE_AND_GATE);
    ck_assert(play_is_solid(&play, 8, 1, 0));
    ck_assert_int_gt(play_until(&play, EVENT_PLATE, "forward", 120), 0);
    play_hold(&play, 30, "wait");
    const Moment now = play_moment(&play);
    ck_assert(!play_is_solid(&play, 8, 1, 0) && signal_is_on(&now, 0));
    ck_assert_int_eq(gate_age(&now, &play.world->wiring.gates[0]), 30);
    ck_assert_int_eq(sender_age(&now, &play.world->wiring.plates[0]), 30);
    ck_assert_int_eq(play.counts[EVENT_PLATE], 1);
    play_hold(&play, 5, "jump");
    ck_assert(!is_open(&play, 0));
    play_hold(&play, 300, "forward");
    ck_assert_int_eq(play.player.position.x, units(7.5) - play.stage.profile->half_width);
}
END_TEST

START_TEST(a_lever_stays_flipped_until_it_is_flipped_back)
{
    TRACK(play, "object lever 0 1 0 sends a\n" GATE(8, "a"));
    play_hold(&play, 20, "action");
    ck_assert(is_open(&play, 0));
    step_to(&play, 4);
    play_hold(&play, 20, "action");
    ck_assert(is_open(&play, 0));
    step_to(&play, 0);
    track_use(&play, EVENT_LEVER);
    ck_assert(!is_open(&play, 0));
    ck_assert_int_eq(play.counts[EVENT_LEVER], 2);
}
END_TEST

START_TEST(a_gate_needs_all_of_its_signals_and_a_signal_any_of_its_senders)
{
    TRACK(play, "object lever 0 1 0 sends a\nobject plate 3 1 0 sends b\n"
                "object lever 6 1 0 sends B\nobject plate 6 1 0 sends b\n" GATE(12, "a b"));
    step_to(&play, 3);
    ck_assert(!is_open(&play, 0));
    step_to(&play, 0);
    track_use(&play, EVENT_LEVER);
    ck_assert(!is_open(&play, 0));
    step_to(&play, 3);
    ck_assert(is_open(&play, 0));
    step_to(&play, 6);
    track_use(&play, EVENT_LEVER);
    step_to(&play, 9);
    ck_assert(is_open(&play, 0));
}
END_TEST

START_TEST(a_gate_shuts_only_once_the_player_is_out_of_it)
{
    TRACK(play, "object plate 2 1 0 sends a\ngate 3 1 -5  6 9 5 needs a\n");
    play_until(&play, EVENT_PLATE, "forward", 120);
    while (play.player.position.x < units(6.5) + play.stage.profile->half_width) {
        ck_assert(is_open(&play, 0) && play.player.clock < 600);
        play_hold(&play, 1, "forward");
    }
    ck_assert(!is_open(&play, 0) && !play_overlaps(&play));
}
END_TEST

START_TEST(a_crate_holds_a_plate_down_and_a_gate_open_and_a_shut_gate_stops_it)
{
    TRACK(play, "object crate 1 1 0\nobject plate 3 1 0 sends a\n" GATE(4, "a") GATE(8, "a"));
    while (track_object(&play, 0, AXIS_X) < 3) {
        ck_assert_int_lt(play.player.clock, 600);
        play_hold(&play, 1, "forward");
    }
    const Vec3 behind = play.player.position;
    step_to(&play, -3);
    ck_assert(is_open(&play, 0) && is_open(&play, 1));
    play.player.position = behind;
    while (track_object(&play, 0, AXIS_X) < 4) {
        ck_assert_int_lt(play.player.clock, 600);
        play_hold(&play, 1, "forward");
    }
    const Vec3 further = play.player.position;
    step_to(&play, -3);
    ck_assert(is_open(&play, 0) && !is_open(&play, 1));
    play.player.position = further;
    play_hold(&play, 600, "forward");
    ck_assert_double_eq(track_object(&play, 0, AXIS_X), 7);
    ck_assert(!is_open(&play, 0));
}
END_TEST

START_TEST(every_vehicle_presses_a_plate)
{
    static const char *const VEHICLES[] = { "helicopter", "hovercraft", "jeep", "skateboard" };
    for (size_t i = 0; i < COUNT_OF(VEHICLES); i++) {
        TRACK(play, "object %s 0 1 0\n" PLATE_AND_GATE, VEHICLES[i]);
        track_use(&play, EVENT_BOARD);
        put(&play.player, 2, 1);
        play_hold(&play, 60, "wait");
        ck_assert_form(play, VEHICLES[i]);
        ck_assert(is_open(&play, 0));
    }
}
END_TEST

START_TEST(a_shut_gate_stops_shots_and_an_open_one_lets_them_by)
{
    TRACK(play, "object lever 0 1 0 sends a\nobject enemy-tank 12 1 0 yaw 270\n" GATE(6, "a"));
    ck_assert(!track_hurts(&play, 10 * TICKS_PER_SECOND + 30, "wait"));
    track_use(&play, EVENT_LEVER);
    /* The last one has met the gate, and does not come back to life beyond it. */
    ck_assert(!track_hurts(&play, 2 * TICKS_PER_SECOND, "wait"));
    ck_assert(track_hurts(&play, 5 * TICKS_PER_SECOND, "wait"));
}
END_TEST

START_TEST(a_shot_that_is_past_a_gate_flies_on_when_it_shuts)
{
    TRACK(play, "object lever 0 1 0 sends a\nobject enemy-tank 12 1 0 yaw 270\n" GATE(9, "a"));
    track_use(&play, EVENT_LEVER);
    play_hold(&play, 90, "wait");
    track_use(&play, EVENT_LEVER);
    ck_assert(track_hurts(&play, 2 * TICKS_PER_SECOND, "wait"));
    ck_assert(!track_hurts(&play, 12 * TICKS_PER_SECOND, "wait"));
}
END_TEST

START_TEST(a_homing_mine_ends_at_a_shut_gate)
{
    TRACK(play, "object homing-mine 2 1 0\nobject lever -9 1 0 sends a\n" GATE(1, "a"));
    ck_assert(!track_hurts(&play, 10 * TICKS_PER_SECOND, "wait"));
    ck_assert(!track_has(&play, 0));
}
END_TEST

START_TEST(a_gate_underfoot_is_a_trapdoor)
{
    TRACK(play, "object crate 2 1 0\nobject lever 0 1 0 sends a\ngate -1 0 -1  3 0 1 needs a\n");
    play_hold(&play, 30, "wait");
    ck_assert(play.player.on_ground);
    track_use(&play, EVENT_LEVER);
    play_hold(&play, 30, "wait");
    ck_assert_double_lt(track_feet(&play, AXIS_Y), 0);
    /* Side-on, no crate ever falls. */
    ck_assert_int_eq(track_object(&play, 0, AXIS_Y) < 0, play.world->view == VIEW_CHASE);
}
END_TEST

START_TEST(a_lift_runs_only_with_its_signal_and_goes_on_from_where_it_stopped)
{
    TRACK(play, "object lift 5 1 0 to 9 4 0 speed 1 rest 0.5 head-start 1 needs a\n"
                "object plate 2 1 0 sends a\n");
    const Route *route = &play.world->objects[0].route;
    Random random = { 5 };
    int32_t run = 0;
    for (int32_t i = 0; i < 40; i++) {
        step_to(&play, i % 2 ? 2 : 0);
        run += i > 0 && i % 2 == 0; /* It was still running on the tick of the step. */
        const uint32_t serial = play.progress.serial;
        const int32_t ticks = random_between(&random, 0, 80);
        play_hold(&play, ticks, "wait");
        run += i % 2 ? ticks : 0;
        const Moment now = play_moment(&play);
        ck_assert(vec3_equal(object_position(&now, 0), route_position(route, run)));
        ck_assert_uint_eq(play.progress.serial, serial);
    }
    ck_assert_int_gt(run, route_period(route));
}
END_TEST

START_TEST(a_rider_keeps_the_same_spot_through_every_start_and_stop)
{
    PAIR(MODE_COOP, "object lift 5 1 0 to 11 5 0 speed 2.3 needs a\nobject plate 2 1 0 sends a\n");
    put(&game.b->player, 5.2, 2.1);
    game_hold(&game, 30, "wait", "wait");
    Random random = { 8 };
    int32_t highest = 0;
    for (int32_t tick = 0; tick < 1500; tick++) {
        if (random_percent(&random, 10)) {
            put(&game.a->player, random_percent(&random, 60) ? 2 : 0, 1);
        }
        const Vec3 before = game.b->player.position;
        game_hold(&game, 1, "wait", "wait");
        const Moment now = game_moment(&game);
        const Vec3 deck = object_position(&now, 0);
        const Vec3 drawn_from = routed_position(&now, &game.world->objects[0], now.clock - 1);
        ck_assert_vector(vec3_sub(game.b->player.position, deck), 0.2, 0.5, 0);
        ck_assert_vector(vec3_sub(before, drawn_from), 0.2, 0.5, 0);
        highest = max_i32(highest, deck.y);
    }
    ck_assert_int_eq(highest, units(5.5));
}
END_TEST

START_TEST(a_suspended_rider_comes_back_to_the_lift_however_it_has_run)
{
    PAIR(MODE_COOP, "object lift 5 1 0 to 25 5 0 speed 3 needs a\nobject plate 2 1 0 sends a\n");
    put(&game.b->player, 5, 2.1);
    game_hold(&game, 30, "wait", "wait");
    round_suspend(&game.round, 1);
    for (int32_t i = 0; i < 3; i++) {
        put(&game.a->player, i % 2 ? 0 : 2, 1);
        game_hold(&game, 50, "wait", "wait");
    }
    round_return(&game.round, 1);
    put(&game.a->player, 0, 1);
    game_hold(&game, LATE_ENTRY_TICKS + 30, "wait", "wait");
    const Moment now = game_moment(&game);
    ck_assert_vector(vec3_sub(game.b->player.position, object_position(&now, 0)), 0, 0.5, 0);
    ck_assert_int_gt(game.b->player.position.x, units(9));
}
END_TEST

START_TEST(a_plate_is_let_go_by_whoever_leaves_is_suspended_dies_or_is_an_egg)
{
    for (int32_t way = 0; way < 4; way++) {
        PAIR(MODE_COOP, PLATE_AND_GATE);
        put(&game.b->player, 2, 1);
        put(&game.a->player, -9, 1);
        game_hold(&game, 1, "wait", "wait");
        ck_assert(is_open_to(&game, 0));
        if (way < 2) {
            (way == 0 ? round_leave : round_suspend)(&game.round, 1);
        }
        game.b->player.lives = way == 3 ? 1 : STARTING_LIVES;
        game_hold(&game, 1, "wait", "respawn");
        if (way == 3) {
            put(&game.b->player, 2, 1);
            game_hold(&game, 1, "wait", "wait");
            ck_assert_int_eq(game.b->player.status, PLAYER_OUT);
        }
        ck_assert(!is_open_to(&game, 0));
    }
}
END_TEST

START_TEST(a_gate_opens_for_someone_who_comes_back_inside_it)
{
    PAIR(MODE_COOP, "object plate 2 1 0 sends a\ngate 6 1 -5  10 9 5 needs a\n");
    put(&game.a->player, 2, 1);
    game_hold(&game, 1, "wait", "wait");
    put(&game.b->player, 8, 1);
    round_suspend(&game.round, 1);
    put(&game.a->player, 0, 1);
    game_hold(&game, 1, "wait", "wait");
    ck_assert(!is_open_to(&game, 0));
    round_return(&game.round, 1);
    game_hold(&game, LATE_ENTRY_TICKS + 60, "wait", "forward");
    ck_assert_int_gt(game.b->player.position.x, units(11));
    ck_assert(!is_open_to(&game, 0));
}
END_TEST

START_TEST(two_who_flip_a_lever_on_one_tick_flip_it_once)
{
    PAIR(MODE_COOP, "object lever 0 1 0 sends a\n" GATE(8, "a"));
    game_hold(&game, 5, "action", "action");
    ck_assert(is_open_to(&game, 0));
}
END_TEST

START_TEST(a_racers_signals_are_their_own_and_end_with_the_run)
{
    PAIR(MODE_RACE, "object lever 0 1 0 sends a\n" GATE(8, "a"));
    game_hold(&game, 5, "action", "wait");
    ck_assert(is_open_to(&game, 0) && !is_open_to(&game, 1));
    game_hold(&game, 5, "respawn", "action");
    ck_assert(!is_open_to(&game, 0) && is_open_to(&game, 1));
}
END_TEST

/* Whichever seat it has, and with the other on the plate or in the gate. */
START_TEST(one_who_predicts_alone_gets_the_teams_bits_while_the_other_stands_still)
{
    for (uint32_t setting = 0; setting < 4; setting++) {
        PAIR(MODE_COOP, "object plate 2 1 0 sends a\n" GATE(5, "a"));
        Seat *own = setting % 2 ? game.a : game.b;
        Seat *other = setting % 2 ? game.b : game.a;
        put(&other->player, 2, 1);
        game_hold(&game, 1, "wait", "wait");
        put(&other->player, setting / 2 ? 2 : 5, 1);
        game_hold(&game, 1, "wait", "wait");
        Progress guess;
        progress_init(&guess, game.world);
        progress_copy(&guess, &game.round.team);
        Player player = own->player;
        own->input = input_of("forward");
        for (int32_t tick = 0; tick < 90; tick++) {
            round_step(&game.round);
            player_step(&game.round.stage, &guess, &player, own->input);
            ck_assert(progress_equal(&guess, &game.round.team) && is_open_to(&game, 0));
        }
        ck_assert_int_gt(player.position.x, units(7));
        progress_free(&guess);
    }
}
END_TEST

START_TEST(the_first_rules_know_no_wiring)
{
    static const char *const WIRED[] = { "object plate 2 1 0 sends a", "object lever 2 1 0 sends a",
                                         GATE(8, "a"), "object lift 2 1 0 to 4 1 0 needs a" };
    for (size_t i = 0; i < COUNT_OF(WIRED); i++) {
        TRACK(play, "%s", WIRED[i]);
        ck_assert(!rules_know_world(rules_find(1), play.world));
        ck_assert(rules_know_world(rules_latest(), play.world));
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("signals");
    TRACK_TESTS(suite, ALL_SETTINGS, a_plate_opens_its_gate_only_while_it_is_stood_on,
                a_lever_stays_flipped_until_it_is_flipped_back,
                a_gate_shuts_only_once_the_player_is_out_of_it,
                a_crate_holds_a_plate_down_and_a_gate_open_and_a_shut_gate_stops_it,
                every_vehicle_presses_a_plate, a_homing_mine_ends_at_a_shut_gate);
    TRACK_TESTS(suite, COMPACT_SETTINGS,
                a_gate_needs_all_of_its_signals_and_a_signal_any_of_its_senders,
                a_shut_gate_stops_shots_and_an_open_one_lets_them_by,
                a_shot_that_is_past_a_gate_flies_on_when_it_shuts, a_gate_underfoot_is_a_trapdoor,
                a_lift_runs_only_with_its_signal_and_goes_on_from_where_it_stopped);
    TRACK_TESTS(suite, 2, a_rider_keeps_the_same_spot_through_every_start_and_stop,
                a_suspended_rider_comes_back_to_the_lift_however_it_has_run,
                a_plate_is_let_go_by_whoever_leaves_is_suspended_dies_or_is_an_egg,
                a_gate_opens_for_someone_who_comes_back_inside_it,
                two_who_flip_a_lever_on_one_tick_flip_it_once,
                a_racers_signals_are_their_own_and_end_with_the_run,
                one_who_predicts_alone_gets_the_teams_bits_while_the_other_stands_still);
    TRACK_TESTS(suite, 1, the_first_rules_know_no_wiring);
    return suite;
}
