/* All that is read before decryption, in both directions: the gate, queries, the handshake and
 * the cipher.
 */
#include "shared/transport/memory_transport.h"
#include "shared/transport/secure_transport.h"
#include "shared/transport/udp/udp_server.h"
#include "tests/fuzz/fuzz.h"
#include "tests/lab/stranger.h"

enum { MAX_RECORDS = 32 };

/* Returns whether any message came through. */
static bool drain(Transport *transport)
{
    bool delivered = false;
    for (PeerEvent event; transport->ops->poll(transport, SECOND, &event);) {
        delivered |= event.kind == PEER_MESSAGE;
    }
    return delivered;
}

static void describe(void *context, QueryReply *reply)
{
    (void)context, (void)reply;
    abort(); /* No query here can have answered its challenge. */
}

/* A server of our own on loopback. Without a cookie, nothing may take one of its slots. */
static void try_gate(Bytes input)
{
    Error error;
    Transport *server = udp_server_create(
        &(UdpServerConfig){ .address = { LOOPBACK, 0 }, .max_players = 1 }, &error);
    fuzz_require(server);
    udp_server_answer_queries(server, (QuerySource){ describe, NULL });
    Stranger stranger = stranger_open(udp_server_address(server), 1);
    Bytes datagram;
    uint8_t tag = 0;
    for (int32_t i = 0; i < MAX_RECORDS && fuzz_next(&input, &tag, &datagram); i++) {
        Challenge challenge;
        QueryRequest request;
        QueryReply reply;
        challenge_read(datagram, &challenge);
        query_read_request(datagram, &request);
        query_read_reply(datagram, &reply);
        stranger_send(&stranger, datagram);
        drain(server);
        fuzz_require(stranger_receive(&stranger, &tag, 1) <= datagram.size);
    }
    fuzz_require(udp_server_slots_in_use(server) == 0);
    stranger_close(&stranger);
    transport_destroy(server);
}

/* Injects the records below the encryption, after `steps` of an honest handshake. */
static void try_secure(Bytes input, int32_t steps)
{
    static const uint8_t SECRET[KEY_BYTES] = { 1 };
    const Identity identity = identity_from_secret(SECRET);
    const MemoryLine line = { .host = LOOPBACK };
    MemoryNetwork *network = memory_network_create(&(MemoryNetworkConfig){ .seed = 1 });
    Transport *plain[] = { memory_server_create(network), memory_client_create(network, &line) };
    Transport *secure[] = { secure_transport_create(plain[0], SIDE_SERVER, &identity),
                            secure_transport_create(plain[1], SIDE_CLIENT, &identity) };
    secure[1]->ops->connect(secure[1], SECOND);
    for (int32_t i = 0; i <= steps; i++) {
        drain(secure[i % 2]);
    }
    Bytes packet;
    uint8_t tag = 0;
    for (int32_t i = 0; i < MAX_RECORDS && fuzz_next(&input, &tag, &packet); i++) {
        Transport *sender = plain[tag % 2];
        sender->ops->send(sender, 0, tag / 2 % CHANNEL_COUNT, packet);
        fuzz_require(!drain(secure[1 - tag % 2]));
    }
    transport_destroy(secure[0]);
    transport_destroy(secure[1]);
    memory_network_destroy(network);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size > 0 && data[0] % 8 >= 5) {
        try_gate((Bytes){ data + 1, size - 1 });
    } else if (size > 0) {
        try_secure((Bytes){ data + 1, size - 1 }, data[0] % 8);
    }
    return 0;
}
