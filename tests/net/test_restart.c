/* What a client does when its server says that it is restarting. */
#include "client/session/link_lifecycle.h"
#include "tests/net/rig.h"
#include "tests/support/suite.h"

static const Address ANY_PORT = { LOOPBACK, 0 };
static const SessionState MOMENTS[] = { SESSION_CONNECTING, SESSION_DOWNLOADING, SESSION_PLAYING };

/* A client that is connecting is half-way through its handshake. */
static Client *catch_client(Lab *lab, SessionState state)
{
    Client *client = lab_add(lab, (ClientSpec){ .line.faults.round_trip = 100 });
    lab_run(lab, 350 * MILLISECOND);
    lab_await_state(lab, client, state, 5 * SECOND);
    rig_stop(lab, FAREWELL_RESTART);
    lab_run(lab, SECOND / 2);
    ck_assert_int_eq(session_state(client->session), SESSION_CONNECTING);
    ck_assert_int_eq(session_farewell(client->session), FAREWELL_RESTART);
    return client;
}

START_TEST(a_client_gets_into_the_new_server_whatever_it_was_doing)
{
    SCOPED_LAB *lab = rig_open(20000, 4);
    const Address address = { LOOPBACK, rig_serve(lab, ANY_PORT) };
    const Client *client = catch_client(lab, MOMENTS[_i % 3]);
    lab_run(lab, _i < 3 ? 0 : 55 * SECOND);
    rig_serve(lab, address);
    lab_await_state(lab, client, SESSION_PLAYING, 3 * SECOND);
    ck_assert_int_eq(session_farewell(client->session), FAREWELL_LOST);
    ck_assert_uint_eq(session_stats(client->session).restarts, _i % 3 != 0);
    ck_assert_uint_eq(server_stats(lab->server).players, 1);
}
END_TEST

START_TEST(a_server_that_does_not_return_is_said_to_have_shut_down)
{
    SCOPED_LAB *lab = rig_open(20000, 4);
    rig_serve(lab, ANY_PORT);
    const Client *client = catch_client(lab, MOMENTS[_i]);
    lab_run(lab, (RESUME_SECONDS - 1) * SECOND);
    ck_assert_int_eq(session_state(client->session), SESSION_CONNECTING);
    lab_run(lab, SECOND);
    ck_assert_contains(session_failure(client->session),
                       "shut down to restart, and did not return");
}
END_TEST

START_TEST(a_server_that_is_slow_to_go_is_neither_hammered_nor_awaited_for_ever)
{
    SCOPED_LAB *lab = rig_open(0, 4);
    const Client *client = lab_add(lab, (ClientSpec){ 0 });
    Transport *server = lab->config.transport;
    Message parting = { .type = MESSAGE_PARTING, .parting = { FAREWELL_RESTART, "an upgrade" } };
    int32_t calls = 0;
    for (int32_t tick = 0; tick < (RESUME_SECONDS + 1) * TICKS_PER_SECOND; tick++) {
        for (PeerEvent event; server->ops->poll(server, lab->now, &event);) {
            if (event.kind == PEER_CONNECTED) {
                message_send(server, event.peer, &parting, &lab->scratch);
                calls++;
            }
        }
        lab_run(lab, tick_time(1));
    }
    ck_assert(calls > RESUME_SECONDS / 2 && calls <= RESUME_SECONDS);
    ck_assert_contains(session_failure(client->session), "did not return");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("restart", a_server_that_is_slow_to_go_is_neither_hammered_nor_awaited_for_ever);
    suite_add_loop(suite, a_client_gets_into_the_new_server_whatever_it_was_doing, 6);
    suite_add_loop(suite, a_server_that_does_not_return_is_said_to_have_shut_down, 3);
    return suite;
}
