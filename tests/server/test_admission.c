#include "server/game/admission.h"
#include "server/game/server_parts.h"
#include "tests/lab/lab.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

/* Only labels: the network is in memory. */
enum { HOME = 0x0A000001, OFFICE = 0x0A000002, WELCOMED = FAREWELL_COUNT };

static int answer_to(Lab *lab, uint32_t host, const char *password)
{
    const Client *client = lab_join_raw(lab, (ClientSpec){ .line.host = host },
                                        (Join){ .password = bytes_of_string(password) });
    return client->gone ? (int)client->farewell : WELCOMED;
}

START_TEST(a_full_server_says_so_until_someone_leaves)
{
    LAB(lab, PLAIN, MODE_COOP);
    lab->config.max_players = 2;
    Client *first = lab_play(lab, (ClientSpec){ 0 });
    lab_play(lab, (ClientSpec){ 0 });
    const Client *third = lab_add(lab, (ClientSpec){ 0 });
    lab_await_state(lab, third, SESSION_FAILED, SECOND);
    ck_assert_str_eq(session_failure(third->session), "cannot join the server: the server is full");
    lab_leave(first);
    ck_assert_int_eq(answer_to(lab, HOME, ""), WELCOMED);
}
END_TEST

START_TEST(one_address_has_a_limit_from_which_loopback_may_be_exempt)
{
    LAB(lab, PLAIN, MODE_COOP);
    lab->config.max_per_address = 2;
    lab->config.limit_loopback = _i;
    for (int32_t i = 0; i < 3; i++) {
        ck_assert_int_eq(answer_to(lab, HOME, ""), i < 2 ? WELCOMED : FAREWELL_ADDRESS_FULL);
        ck_assert_int_eq(answer_to(lab, LOOPBACK, ""),
                         i < 2 || !_i ? WELCOMED : FAREWELL_ADDRESS_FULL);
    }
    ck_assert_int_eq(answer_to(lab, OFFICE, ""), WELCOMED);
}
END_TEST

START_TEST(resuming_elsewhere_does_not_free_an_addresses_share)
{
    LAB(lab, PLAIN, MODE_COOP);
    lab->config.max_per_address = 1;
    const Identity key = identity_random();
    const Client *first =
        lab_join_raw(lab, (ClientSpec){ .identity = &key, .line.host = HOME }, (Join){ 0 });
    const Join resume = { .token = first->last[MESSAGE_WELCOME].welcome.token };
    ck_assert(
        !lab_join_raw(lab, (ClientSpec){ .identity = &key, .line.host = OFFICE }, resume)->gone);
    ck_assert_int_eq(answer_to(lab, HOME, ""), FAREWELL_ADDRESS_FULL);
}
END_TEST

START_TEST(a_restarted_client_may_take_the_place_kept_for_its_key)
{
    LAB(lab, PLAIN, MODE_COOP);
    lab->config.max_players = 1;
    const Identity identity = identity_random();
    lab_play(lab, (ClientSpec){ .identity = &identity })->line.cut = true;
    lab_run(lab, (SILENCE_SECONDS + 1) * SECOND);
    ck_assert_int_eq(answer_to(lab, LOOPBACK, ""), FAREWELL_FULL);
    ck_assert(!lab_join_raw(lab, (ClientSpec){ .identity = &identity }, (Join){ 0 })->gone);
}
END_TEST

START_TEST(another_version_is_refused)
{
    LAB(lab, PLAIN, MODE_COOP);
    ck_assert_int_eq(lab_join_raw(lab, (ClientSpec){ 0 }, (Join){ .version = 99 })->farewell,
                     FAREWELL_VERSION);
}
END_TEST

START_TEST(passwords_are_checked_and_guesses_are_limited)
{
    LAB(lab, PLAIN, MODE_COOP);
    lab->config.password = "open sesame";
    ck_assert_int_eq(answer_to(lab, HOME, ""), FAREWELL_PASSWORD_NEEDED);
    ck_assert_int_eq(answer_to(lab, HOME, "open sesame"), WELCOMED);
    for (int32_t i = 0; i < PASSWORD_GUESSES; i++) {
        ck_assert_int_eq(answer_to(lab, HOME, i % 2 ? "open" : "open sesame!"),
                         FAREWELL_PASSWORD_WRONG);
    }
    ck_assert_int_eq(answer_to(lab, HOME, "open sesame"), FAREWELL_TOO_MANY_GUESSES);
    lab_run(lab, 15 * SECOND);
    ck_assert_int_eq(answer_to(lab, HOME, "open sesame"), WELCOMED);
}
END_TEST

START_TEST(a_name_that_could_pass_for_another_is_told_apart)
{
    static const char *const FAKES[] = {
        "Bob", "Bob\u200E", "B\u043Eb",  "Bob ",   "Bo\u0323b",
        "B0B", "\uFF22ob",  "B\u3164ob", "Bob #2", "\u0412\u03BFb"
    };
    LAB(lab, PLAIN, MODE_COOP);
    Client *bob = lab_play(lab, (ClientSpec){ .name = "Bob" });
    for (size_t i = 0; i < sizeof FAKES / sizeof FAKES[0]; i++) {
        lab_await_state(lab, lab_add(lab, (ClientSpec){ .name = FAKES[i] }), SESSION_PLAYING,
                        SECOND);
    }
    Client *rob = lab_play(lab, (ClientSpec){ .name = "Rob" });
    ck_assert_str_eq(lab_scene(lab, rob).me.name, "Rob");
    const Scene scene = lab_scene(lab, bob);
    ck_assert_str_eq(scene.me.name, "Bob");
    ck_assert_uint_eq(scene.other_count, 11);
    for (uint32_t i = 0; i < 10; i++) {
        char suffix[16];
        snprintf(suffix, sizeof suffix, " #%u", i + 2);
        ck_assert_contains(scene.others[i].name, suffix);
    }
    ck_assert_str_eq(scene.others[8].name, "Bob #2 #10");
}
END_TEST

START_TEST(a_client_that_stops_reading_is_dropped_before_its_queue_grows_large)
{
    LAB(lab, PLAIN, MODE_COOP);
    Client *client = lab_play(lab, (ClientSpec){ 0 });
    client->line.deaf = true;
    for (int32_t i = 0; i < MAX_BACKLOG_BYTES / 200; i++) {
        tell(&lab->server->messenger, NULL, "%0200d", i);
    }
    lab_run(lab, SECOND / 2);
    ck_assert_uint_eq(server_stats(lab->server).players, 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("admission", a_full_server_says_so_until_someone_leaves,
                 a_restarted_client_may_take_the_place_kept_for_its_key, another_version_is_refused,
                 resuming_elsewhere_does_not_free_an_addresses_share,
                 passwords_are_checked_and_guesses_are_limited,
                 a_name_that_could_pass_for_another_is_told_apart,
                 a_client_that_stops_reading_is_dropped_before_its_queue_grows_large);
    suite_add_loop(suite, one_address_has_a_limit_from_which_loopback_may_be_exempt, 2);
    return suite;
}
