#include "shared/transport/udp/udp_server.h"
#include "tests/hosting/operator.h"
#include "tests/lab/lab.h"
#include "tests/lab/stranger.h"

static const Address ASKER = { 0x0A000001, 4000 };

static Bytes bytes_of(const QueryDatagram *datagram)
{
    return (Bytes){ datagram->data, datagram->size };
}

static QueryReply ask(QueryResponder *desk, QueryKind kind, uint32_t challenge, Address from)
{
    QueryDatagram sent;
    QueryRequest request;
    QueryReply reply;
    query_write_request((QueryRequest){ kind, challenge }, &sent);
    ck_assert(query_read_request(bytes_of(&sent), &request));
    const QueryDatagram *answer = query_responder_reply(desk, request, from, SECOND);
    ck_assert(query_read_reply(bytes_of(answer), &reply));
    ck_assert(reply.kind != QUERY_CHALLENGE || answer->size <= sent.size);
    QueryReply cut;
    for (size_t size = 0; size < answer->size; size++) {
        ck_assert(!query_read_reply((Bytes){ answer->data, size }, &cut));
        ck_assert(size >= 9 || !query_read_request((Bytes){ sent.data, size }, &request));
    }
    return reply;
}

START_TEST(only_a_proven_address_is_answered_and_names_only_if_the_host_agrees)
{
    LAB(lab, PLAIN "name First\n", MODE_RACE);
    lab->config.query_names = _i;
    lab_join_raw(lab, (ClientSpec){ 0 }, (Join){ .name = "Ann", .automated = true });
    QueryResponder desk;
    query_responder_init(&desk, (QuerySource){ server_describe, lab->server });
    const uint32_t challenge = ask(&desk, QUERY_PLAYERS, QUERY_NO_CHALLENGE, ASKER).challenge;
    ck_assert_int_eq(ask(&desk, QUERY_INFO, challenge, (Address){ 7, 4000 }).kind, QUERY_CHALLENGE);
    const QueryInfo info = ask(&desk, QUERY_INFO, challenge, ASKER).info;
    ck_assert(info.players == 1 && info.bots == 1 && info.protocol == PROTOCOL_VERSION);
    ck_assert(strcmp(info.world, "First") == 0 && strcmp(info.mode, "race") == 0);
    ck_assert_int_eq((int)ask(&desk, QUERY_PLAYERS, challenge, ASKER).players.count, _i);
}
END_TEST

static void describe_crowd(void *calls, QueryReply *reply)
{
    ++*(int32_t *)calls;
    if (reply->kind == QUERY_INFO) {
        reply->info.players = 1024;
        return;
    }
    for (; reply->players.count < QUERY_MAX_PLAYERS; reply->players.count++) {
        memset(reply->players.items[reply->players.count].name, 'w', NAME_BYTES - 1);
    }
}

START_TEST(a_crowd_is_cut_to_fit_the_format)
{
    int32_t calls = 0;
    QueryResponder desk;
    query_responder_init(&desk, (QuerySource){ describe_crowd, &calls });
    const uint32_t challenge = cookie_make(&desk.key, ASKER, SECOND);
    ck_assert_uint_eq(ask(&desk, QUERY_INFO, challenge, ASKER).info.players, 255);
    ck_assert_uint_eq(ask(&desk, QUERY_PLAYERS, challenge, ASKER).players.count, 24);
}
END_TEST

/* Unproven; proven, from many addresses; and proven, from one. */
START_TEST(a_flood_draws_a_fixed_amount_of_work)
{
    static const int32_t MOST[] = { QUERY_CHALLENGE_BURST, QUERY_ANSWER_BURST,
                                    QUERY_ADDRESS_BURST };
    int32_t calls = 0;
    int32_t replies = 0;
    QueryResponder desk;
    query_responder_init(&desk, (QuerySource){ describe_crowd, &calls });
    for (uint32_t i = 0; i < 10000; i++) {
        const Address from = { _i == 2 ? 1 : i, (uint16_t)i };
        const QueryRequest request = { i % 2, _i ? cookie_make(&desk.key, from, SECOND) : 0 };
        replies += query_responder_reply(&desk, request, from, SECOND) != NULL;
    }
    ck_assert_int_eq(replies, MOST[_i]);
    ck_assert_int_le(calls, 2);
}
END_TEST

START_TEST(a_flood_of_every_type_is_counted_and_neither_logged_nor_amplified)
{
    LAB(lab, PLAIN, MODE_COOP);
    lab_use_sockets(lab);
    FILE *log = tmpfile();
    lab->config.log = (Log){ .stream = log };
    lab_join_raw(lab, (ClientSpec){ 0 }, (Join){ 0 });
    udp_server_answer_queries(lab->udp, (QuerySource){ server_describe, lab->server });
    const long logged = ftell(log);
    Stranger stranger = stranger_open(udp_server_address(lab->udp), 1);
    QueryDatagram request;
    query_write_request((QueryRequest){ QUERY_PLAYERS, QUERY_NO_CHALLENGE }, &request);
    for (uint32_t i = 0; i < 2 * 256; i++) {
        request.data[4] = (uint8_t)(i < 256 ? i : 'U');
        stranger_send(&stranger, bytes_of(&request));
        if (i % 128 == 127) {
            lab_run(lab, tick_time(1) + 1);
        }
    }
    uint8_t reply[MAX_DATAGRAM_PAYLOAD];
    for (size_t size; (size = stranger_receive(&stranger, reply, sizeof reply)) > 0;) {
        ck_assert_uint_le(size, request.size);
    }
    const UdpTraffic traffic = udp_server_traffic(lab->udp);
    ck_assert(traffic.dropped[DROP_JUNK] == 255 && traffic.dropped[DROP_QUERY_LIMIT] > 128);
    ck_assert_int_eq(ftell(log), logged);
    stranger_close(&stranger);
    fclose(log);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("queries", a_crowd_is_cut_to_fit_the_format,
                            a_flood_of_every_type_is_counted_and_neither_logged_nor_amplified);
    suite_add_loop(suite, only_a_proven_address_is_answered_and_names_only_if_the_host_agrees, 2);
    suite_add_loop(suite, a_flood_draws_a_fixed_amount_of_work, 3);
    return suite;
}
