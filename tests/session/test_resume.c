#include "client/session/link_lifecycle.h"
#include "tests/lab/lab.h"
#include "tests/support/suite.h"

static const char TRAIL[] = PLAIN "object egg 0 1 2\nobject treasure 0 1 4\nobject key-red 0 1 6\n";

static uint32_t seats_taken(const Lab *lab)
{
    uint32_t taken = 0;
    for (uint32_t id = 0; id < lab->config.max_players; id++) {
        taken += lab_seat(lab, (PlayerId)id)->taken;
    }
    return taken;
}

/* Before the server has noticed, after it has, and at the end of the minute; in both modes. */
START_TEST(a_player_whose_link_drops_gets_everything_back)
{
    static const Nanos OUTAGES[] = { 4500 * MILLISECOND, 20 * SECOND, 55 * SECOND };
    LAB(lab, TRAIL, _i % 2 ? MODE_RACE : MODE_COOP);
    Client *client = lab_play(lab, (ClientSpec){ .name = "Ann", .script = "90 forward\n" });
    const Player before = *lab_await_script(lab, client);
    client->line.cut = true;
    lab_run(lab, OUTAGES[_i / 2]);
    ck_assert(session_is_resuming(client->session));
    client->line.cut = false;
    client->line.host++;
    lab_await_release(lab, client);

    const Scene scene = lab_scene(lab, client);
    ck_assert(vec3_equal(scene.player->position, before.position));
    ck_assert_int_eq(scene.player->lives, STARTING_LIVES + 1);
    ck_assert_int_eq(scene.moment.progress->values[SLOT_TREASURES], 1);
    ck_assert_int_eq(scene.moment.progress->values[SLOT_KEYS], 1);
    ck_assert_str_eq(scene.me.name, "Ann");
    ck_assert_uint_eq(session_stats(client->session).resumes, 1);
    ck_assert_uint_eq(server_stats(lab->server).players, 1);
    ck_assert_uint_eq(seats_taken(lab), 1);
}
END_TEST

START_TEST(nobody_sees_a_ghost_of_someone_who_has_dropped_out)
{
    LAB(lab, PLAIN, MODE_COOP);
    Client *watcher = lab_play(lab, (ClientSpec){ 0 });
    Client *client = lab_play(lab, (ClientSpec){ 0 });
    client->line.cut = true;
    lab_run(lab, 8 * SECOND);
    ck_assert_uint_eq(lab_scene(lab, watcher).other_count, 0);
    client->line.cut = false;
    lab_await_release(lab, client);
    ck_assert_uint_eq(lab_scene(lab, watcher).other_count, 1);
}
END_TEST

START_TEST(a_team_is_not_all_out_while_one_who_lives_is_away)
{
    LAB(lab, PLAIN, MODE_COOP);
    Client *alive = lab_play(lab, (ClientSpec){ 0 });
    lab_await_script(
        lab, lab_add(lab, (ClientSpec){ .script =
                                            "1 respawn\n1 wait\n1 respawn\n1 wait\n1 respawn\n" }));
    ck_assert_int_eq(lab_seat(lab, 1)->player.status, PLAYER_OUT);
    alive->line.cut = true;
    lab_run(lab, 8 * SECOND);
    ck_assert(!lab_seat(lab, 0)->taken);
    ck_assert_int_eq(server_round(lab->server)->phase, ROUND_PLAY);
}
END_TEST

START_TEST(a_rider_returns_to_the_lift)
{
    LAB(lab, "underside void\nspawn 0 11 0\nobject lift 0 10 0 to 40 10 0 speed 1\n", MODE_COOP);
    lab_add(lab, (ClientSpec){ 0 });
    Client *client = lab_play(lab, (ClientSpec){ 0 });
    client->line.cut = true;
    lab_run(lab, 15 * SECOND);
    client->line.cut = false;
    lab_await_release(lab, client);
    lab_run(lab, SECOND);
    ck_assert(vec3_equal(lab_seat(lab, 1)->player.position, lab_seat(lab, 0)->player.position));
    ck_assert_int_eq(lab_seat(lab, 1)->player.lives, STARTING_LIVES);
}
END_TEST

START_TEST(resuming_takes_both_the_key_and_the_token)
{
    LAB(lab, PLAIN, MODE_COOP);
    const Identity owner = identity_random();
    const Client *first = lab_join_raw(lab, (ClientSpec){ .identity = &owner }, (Join){ 0 });
    const Welcome place = first->last[MESSAGE_WELCOME].welcome;
    Token wrong = place.token;
    wrong.bytes[TOKEN_BYTES - 1] ^= 1;

    const Client *thief = lab_join_raw(lab, (ClientSpec){ 0 }, (Join){ .token = place.token });
    const Client *guesser =
        lab_join_raw(lab, (ClientSpec){ .identity = &owner }, (Join){ .token = wrong });
    ck_assert_uint_ne(thief->last[MESSAGE_WELCOME].welcome.id, place.id);
    ck_assert_uint_ne(guesser->last[MESSAGE_WELCOME].welcome.id, place.id);
    ck_assert(!first->gone);

    const Client *moved =
        lab_join_raw(lab, (ClientSpec){ .identity = &owner }, (Join){ .token = place.token });
    lab_run(lab, SECOND / 10);
    ck_assert(moved->last[MESSAGE_WELCOME].welcome.resumed);
    ck_assert_uint_eq(moved->last[MESSAGE_WELCOME].welcome.id, place.id);
    ck_assert(first->gone);
    ck_assert_int_eq(first->farewell, FAREWELL_REPLACED);
}
END_TEST

START_TEST(after_a_minute_the_client_gives_up_and_the_server_frees_the_place)
{
    LAB(lab, PLAIN, MODE_COOP);
    lab->config.max_players = 1;
    Client *client = lab_play(lab, (ClientSpec){ 0 });
    client->line.cut = true;
    lab_run(lab, 30 * SECOND);
    ck_assert_int_eq(lab_join_raw(lab, (ClientSpec){ 0 }, (Join){ 0 })->farewell, FAREWELL_FULL);
    lab_await_state(lab, client, SESSION_FAILED, 40 * SECOND);
    ck_assert_contains(session_failure(client->session), "was lost");
    lab_run(lab, 10 * SECOND);
    ck_assert(!lab_join_raw(lab, (ClientSpec){ 0 }, (Join){ 0 })->gone);
}
END_TEST

START_TEST(a_server_that_never_answers_is_called_unreachable)
{
    LAB(lab, PLAIN, MODE_COOP);
    const Client *client = lab_add(lab, (ClientSpec){ .line.cut = true });
    lab_await_state(lab, client, SESSION_FAILED, (ANSWER_SECONDS + 1) * SECOND);
    ck_assert_contains(session_failure(client->session), "cannot reach");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("resume", nobody_sees_a_ghost_of_someone_who_has_dropped_out,
                 a_rider_returns_to_the_lift, a_team_is_not_all_out_while_one_who_lives_is_away,
                 resuming_takes_both_the_key_and_the_token,
                 after_a_minute_the_client_gives_up_and_the_server_frees_the_place,
                 a_server_that_never_answers_is_called_unreachable);
    suite_add_loop(suite, a_player_whose_link_drops_gets_everything_back, 6);
    return suite;
}
