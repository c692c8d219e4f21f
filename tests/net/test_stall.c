/* A server that lets a client in and keeps talking, but never gets it into the round. */
#include "client/session/link_lifecycle.h"
#include "tests/lab/impostor.h"
#include "tests/support/suite.h"

#define IMPOSTOR(name) __attribute__((cleanup(impostor_close))) Impostor name = impostor_open(PLAIN)

static const uint8_t BYTE[1] = { 0 };

static void keep_talking(Impostor *server, int32_t seconds)
{
    for (int32_t i = 0; i < seconds * TICKS_PER_SECOND; i++) {
        const Snapshot snapshot = { .round = 1, .tick = tick_at_time(server->lab->now) };
        impostor_send(server, (Message){ .type = MESSAGE_SNAPSHOT, .snapshot = snapshot });
    }
}

static void announce(Impostor *server)
{
    impostor_send(server, (Message){ .type = MESSAGE_ROUND, .round = server->round });
}

static void send_a_byte(Impostor *server)
{
    impostor_send(server, (Message){ .type = MESSAGE_PIECE, .piece = { 1, { BYTE, 1 } } });
}

START_TEST(a_wait_at_any_step_ends_in_a_message)
{
    static const char *const CAUSES[] = { "has not let us into the round", "stalled at 0%",
                                          "has not let us into the round" };
    IMPOSTOR(server);
    if (_i == 1) {
        announce(&server);
    } else if (_i == 2) {
        impostor_send_world(&server);
    }
    keep_talking(&server, STALL_SECONDS - 1);
    ck_assert_int_ne(session_state(server.victim->session), SESSION_FAILED);
    keep_talking(&server, 2);
    ck_assert_contains(session_failure(server.victim->session), CAUSES[_i]);
}
END_TEST

START_TEST(a_slow_download_is_not_a_stalled_one)
{
    IMPOSTOR(server);
    announce(&server);
    for (int32_t i = 0; i < 4; i++) {
        keep_talking(&server, STALL_SECONDS - 1);
        send_a_byte(&server);
    }
    ck_assert_int_eq(session_state(server.victim->session), SESSION_DOWNLOADING);
}
END_TEST

START_TEST(a_download_that_keeps_breaking_off_is_given_up)
{
    IMPOSTOR(server);
    Transport *transport = server.lab->config.transport;
    for (int32_t i = 0; i < MAX_SETBACKS; i++) {
        impostor_send(&server, (Message){ .type = MESSAGE_WELCOME });
        announce(&server);
        send_a_byte(&server);
        ck_assert_int_eq(session_state(server.victim->session), SESSION_DOWNLOADING);
        transport->ops->close(transport, server.peer, FAREWELL_LOST);
        keep_talking(&server, 1);
    }
    ck_assert_contains(session_failure(server.victim->session), "broke off 5 times");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("stall", a_slow_download_is_not_a_stalled_one,
                            a_download_that_keeps_breaking_off_is_given_up);
    suite_add_loop(suite, a_wait_at_any_step_ends_in_a_message, 3);
    return suite;
}
