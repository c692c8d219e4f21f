/* A server on 0.0.0.0, called at several addresses of loopback. The system would answer them all
 * from 127.0.0.1. */
#include "tests/lab/stranger.h"
#include "tests/net/rig.h"
#include "tests/support/suite.h"

enum { LOOPBACK_BROADCAST = 0x7FFFFFFF };

START_TEST(players_who_call_different_addresses_each_hear_from_theirs)
{
    enum { PLAYERS = 4 };
    SCOPED_LAB *lab = rig_open(2000, PLAYERS);
    const uint16_t port = rig_serve(lab, (Address){ 0, 0 });
    /* The second time, each slot goes to a caller of another address. */
    for (uint32_t first = 0; first < 2 * PLAYERS; first += PLAYERS) {
        for (uint32_t i = first; i < first + PLAYERS; i++) {
            lab_add(lab, (ClientSpec){ .server = { LOOPBACK + i, port }, .roam = 1 + i });
        }
        lab_run(lab, 8 * SECOND);
        for (uint32_t i = first; i < first + PLAYERS; i++) {
            Client *client = lab->clients[i];
            /* ENet takes nothing from any other address than this. */
            const PeerInfo info = client->transport->ops->info(client->transport, 0);
            ck_assert_uint_eq(info.address.host, LOOPBACK + i);
            ck_assert_int_eq(session_state(client->session), SESSION_PLAYING);
            ck_assert_uint_ge(session_stats(client->session).snapshots, 210);
            lab_leave(client);
        }
        lab_run(lab, SECOND);
    }
}
END_TEST

static QueryReply ask(Lab *lab, const Stranger *stranger, uint32_t challenge, uint32_t answerer)
{
    QueryDatagram datagram;
    query_write_request((QueryRequest){ QUERY_INFO, challenge }, &datagram);
    stranger_send(stranger, (Bytes){ datagram.data, datagram.size });
    lab_run(lab, 2 * tick_time(1));
    ENetAddress from;
    ENetBuffer buffer = { .data = datagram.data, .dataLength = sizeof datagram.data };
    const int size = enet_socket_receive(stranger->host->socket, &from, &buffer, 1);
    QueryReply reply;
    ck_assert(size > 0 && query_read_reply((Bytes){ datagram.data, (size_t)size }, &reply));
    ck_assert_uint_eq(address_from_enet(from).host, answerer);
    return reply;
}

START_TEST(a_query_is_answered_from_where_it_went_and_a_broadcast_from_a_true_address)
{
    const uint32_t called = _i ? LOOPBACK_BROADCAST : LOOPBACK + 1;
    const uint32_t answerer = _i ? LOOPBACK : called;
    SCOPED_LAB *lab = rig_open(0, 1);
    Stranger stranger = stranger_open((Address){ called, rig_serve(lab, (Address){ 0, 0 }) }, 1);
    udp_server_answer_queries(lab->udp, (QuerySource){ server_describe, lab->server });
    const uint32_t challenge = ask(lab, &stranger, QUERY_NO_CHALLENGE, answerer).challenge;
    ck_assert_int_eq(ask(lab, &stranger, challenge, answerer).kind, QUERY_INFO);
    stranger_close(&stranger);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("reply address", players_who_call_different_addresses_each_hear_from_theirs);
    suite_add_loop(suite,
                   a_query_is_answered_from_where_it_went_and_a_broadcast_from_a_true_address, 2);
    return suite;
}
