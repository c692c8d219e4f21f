#include "tests/net/rig.h"

#include <stdio.h>

#include "shared/transport/secure_transport.h"
#include "tests/support/suite.h"

Lab *rig_open(int32_t rubble, uint32_t max_players)
{
    Buffer text = { 0 };
    Random random = { 1 };
    buffer_append(&text, PLAIN, strlen(PLAIN));
    for (int32_t i = 0; i < rubble; i++) {
        char line[64];
        const int size =
            snprintf(line, sizeof line, "block %d %d %d %d\n", i % 100 - 50, 20 + i / 10000,
                     i / 100 % 100 - 50, random_between(&random, 1000, 3000));
        buffer_append(&text, line, (size_t)size);
    }
    buffer_append(&text, "", 1);
    Lab *lab = lab_open((const char *)text.data, MODE_RACE);
    buffer_free(&text);
    lab->config.max_players = max_players;
    lab->serverless = true;
    return lab;
}

uint16_t rig_serve(Lab *lab, Address address)
{
    Error error;
    const UdpServerConfig config = { .address = address, .max_players = lab->config.max_players };
    lab->udp = udp_server_create(&config, &error);
    ck_assert_msg(lab->udp, "%s", error.text);
    transport_destroy(lab->config.transport);
    lab->config.transport = secure_transport_create(lab->udp, SIDE_SERVER, &lab->identity);
    lab->server = server_create(&lab->config);
    return udp_server_address(lab->udp).port;
}

void rig_stop(Lab *lab, Farewell farewell)
{
    Transport *transport = lab->config.transport;
    for (uint32_t peer = 0; peer < transport->peer_count; peer++) {
        transport->ops->close(transport, (PeerId)peer, farewell);
    }
    server_destroy(lab->server);
    transport_destroy(transport);
    lab->server = NULL;
    lab->config.transport = NULL; /* `udp` stays set, as the sign of a lab on sockets. */
}
