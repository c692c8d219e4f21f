/* Packets that go around ENet's queues, against a plain ENet host on loopback. */
#include <string.h>

#include "shared/transport/udp/udp_server.h"
#include "tests/lab/stranger.h"
#include "tests/support/suite.h"

typedef struct Ends {
    Transport *server;
    Stranger client;
} Ends;

/* Messages of one letter each, in the order in which they came. */
typedef struct Letters {
    char text[256];
} Letters;

static void add_letter(Letters *letters, const uint8_t *message)
{
    letters->text[strlen(letters->text)] = (char)message[0];
}

static Letters server_reads(const Ends *ends)
{
    Letters letters = { "" };
    for (PeerEvent event; ends->server->ops->poll(ends->server, SECOND, &event);) {
        if (event.kind == PEER_MESSAGE) {
            add_letter(&letters, event.message.data);
        }
    }
    return letters;
}

static Letters client_reads(const Ends *ends)
{
    Letters letters = { "" };
    for (ENetEvent event; enet_host_service(ends->client.host, &event, 0) > 0;) {
        if (event.packet) {
            add_letter(&letters, event.packet->data);
        }
        enet_packet_destroy(event.packet);
    }
    return letters;
}

/* Each in a datagram of its own. Capitals go reliably. */
static void client_sends(const Ends *ends, const char *letters)
{
    for (const char *letter = letters; *letter; letter++) {
        const bool reliable = *letter < 'a';
        const uint32_t flags = reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED;
        enet_peer_send(ends->client.host->peers, reliable ? CHANNEL_CONTROL : CHANNEL_STATE,
                       enet_packet_create(letter, 1, flags));
        enet_host_flush(ends->client.host);
    }
}

static void server_sends(const Ends *ends, const char *letters)
{
    for (const char *letter = letters; *letter; letter++) {
        ends->server->ops->send(ends->server, 0, *letter < 'a' ? CHANNEL_CONTROL : CHANNEL_STATE,
                                (Bytes){ (const uint8_t *)letter, 1 });
    }
    ends->server->ops->flush(ends->server);
}

static void ends_close(Ends *ends)
{
    stranger_close(&ends->client);
    transport_destroy(ends->server);
}

static Ends ends_open(void)
{
    Error error;
    Ends ends = { .server = udp_server_create(
                      &(UdpServerConfig){ .address = { LOOPBACK, 0 }, .max_players = 1 }, &error) };
    ck_assert_ptr_nonnull(ends.server);
    ends.client = stranger_open(udp_server_address(ends.server), 1);
    uint32_t cookie = 0;
    stranger_hello(&ends.client);
    server_reads(&ends);
    ck_assert(stranger_read_cookie(&ends.client, &cookie));
    stranger_connect(&ends.client, cookie);
    for (int32_t i = 0; i < 4; i++) {
        server_reads(&ends);
        stranger_service(&ends.client);
    }
    ck_assert(ends.client.connected);
    return ends;
}

#define SCOPED_ENDS __attribute__((cleanup(ends_close))) Ends

START_TEST(enet_reads_any_number_of_them)
{
    SCOPED_ENDS ends = ends_open();
    Letters many = { "" };
    for (size_t i = 0; i < 150; i++) {
        many.text[i] = (char)('a' + i % 26);
    }
    const ENetHost *host = ends.client.host;
    const uint32_t datagrams = host->totalReceivedPackets;
    const uint32_t bytes = host->totalReceivedData;
    const uint64_t counted = udp_server_traffic(ends.server).bytes_out;
    server_sends(&ends, many.text);
    const Letters read = client_reads(&ends);
    ck_assert_str_eq(read.text, many.text);
    ck_assert_uint_eq(host->totalReceivedPackets - datagrams, strlen(many.text));
    ck_assert_uint_eq(udp_server_traffic(ends.server).bytes_out - counted,
                      host->totalReceivedData - bytes);
}
END_TEST

START_TEST(one_shares_a_datagram_with_what_goes_reliably)
{
    SCOPED_ENDS ends = ends_open();
    const uint32_t datagrams = ends.client.host->totalReceivedPackets;
    server_sends(&ends, "aB");
    ck_assert_uint_eq(strlen(client_reads(&ends).text), 2);
    ck_assert_uint_eq(ends.client.host->totalReceivedPackets - datagrams, 1);
}
END_TEST

START_TEST(they_keep_their_place_among_reliable_ones)
{
    static const char *const MIXES[] = { "abc", "abCde", "AbcDe", "aBcDEf" };
    SCOPED_ENDS ends = ends_open();
    client_sends(&ends, MIXES[_i]);
    const Letters read = server_reads(&ends);
    ck_assert_str_eq(read.text, MIXES[_i]);
}
END_TEST

START_TEST(none_comes_from_a_peer_that_was_closed)
{
    SCOPED_ENDS ends = ends_open();
    client_sends(&ends, "abC");
    PeerEvent first;
    ck_assert(ends.server->ops->poll(ends.server, SECOND, &first));
    ends.server->ops->close(ends.server, first.peer, FAREWELL_LEFT);
    ck_assert_uint_eq(strlen(server_reads(&ends).text), 0);
}
END_TEST

START_TEST(none_is_taken_from_another_socket_or_session)
{
    SCOPED_ENDS ends = ends_open();
    ENetPeer *peer = ends.client.host->peers;
    uint8_t room[LONE_HEAD_BYTES + 1] = { [LONE_HEAD_BYTES] = 'a' };
    const Bytes message = { room + LONE_HEAD_BYTES, 1 };
    Stranger neighbour = stranger_open(udp_server_address(ends.server), 1);
    stranger_send(&neighbour, lone_packet_write(peer, message));
    stranger_close(&neighbour);
    ck_assert_uint_eq(strlen(server_reads(&ends).text), 0);
    stranger_send(&ends.client, lone_packet_write(peer, message));
    ck_assert_uint_eq(strlen(server_reads(&ends).text), 1);
    peer->outgoingSessionID ^= 1;
    stranger_send(&ends.client, lone_packet_write(peer, message));
    ck_assert_uint_eq(strlen(server_reads(&ends).text), 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("lone_packets", enet_reads_any_number_of_them,
                            one_shares_a_datagram_with_what_goes_reliably,
                            none_comes_from_a_peer_that_was_closed,
                            none_is_taken_from_another_socket_or_session);
    suite_add_loop(suite, they_keep_their_place_among_reliable_ones, 4);
    return suite;
}
