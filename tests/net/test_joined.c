/* One server over several transports. */
#include "shared/transport/joined_transport.h"
#include "shared/transport/secure_transport.h"
#include "shared/transport/udp/udp_server.h"
#include "tests/lab/lab.h"
#include "tests/support/suite.h"

START_TEST(a_busy_part_does_not_keep_another_waiting)
{
    static const MemoryLine LINES[] = { { .host = 1 }, { .host = 2 } };
    MemoryNetwork *networks[2];
    Transport *parts[2];
    Transport *clients[2];
    for (int32_t i = 0; i < 2; i++) {
        networks[i] = memory_network_create(&(MemoryNetworkConfig){ .max_clients = 1 });
        parts[i] = memory_server_create(networks[i]);
        clients[i] = memory_client_create(networks[i], &LINES[i]);
        clients[i]->ops->connect(clients[i], 0);
    }
    for (int32_t i = 0; i < 100; i++) {
        clients[0]->ops->send(clients[0], 0, CHANNEL_CONTROL, (Bytes){ 0 });
    }
    Transport *joined = joined_transport_create(parts, 2);
    PeerEvent event;
    ck_assert(joined->ops->poll(joined, 0, &event) && joined->ops->poll(joined, 0, &event));
    ck_assert_uint_eq(event.peer, parts[0]->peer_count);
    ck_assert_uint_eq(joined->ops->info(joined, event.peer).address.host, 2);
    joined->ops->close(joined, event.peer, FAREWELL_KICKED);

    int32_t rest = 0;
    while (joined->ops->poll(joined, 0, &event)) {
        rest += event.peer == 0;
    }
    ck_assert_int_eq(rest, 100);
    ck_assert(clients[1]->ops->poll(clients[1], 0, &event) &&
              clients[1]->ops->poll(clients[1], 0, &event));
    ck_assert_int_eq(event.farewell, FAREWELL_KICKED);
    transport_destroy(joined);
    for (int32_t i = 0; i < 2; i++) {
        transport_destroy(clients[i]);
        memory_network_destroy(networks[i]);
    }
}
END_TEST

START_TEST(a_host_in_memory_and_a_guest_on_enet_share_a_game_and_a_stall_is_the_hosts_own)
{
    LAB(lab, PLAIN, MODE_COOP);
    Error error;
    Transport *udp = udp_server_create(
        &(UdpServerConfig){ .address = { LOOPBACK, 0 }, .max_players = lab->config.max_players },
        &error);
    ck_assert_msg(udp, "%s", error.text);
    transport_destroy(lab->config.transport);
    Transport *const parts[] = { memory_server_create(lab->network), udp };
    lab->config.transport =
        secure_transport_create(joined_transport_create(parts, 2), SIDE_SERVER, &lab->identity);
    Client *host = lab_add(lab, (ClientSpec){ .name = "Host", .roam = 1 });
    lab->udp = udp; /* From here on, clients come over sockets. */
    Client *guest = lab_play(lab, (ClientSpec){ .name = "Guest", .roam = 2 });
    session_say(host->session, "welcome");
    lab_run(lab, SECOND);
    const Scene scene = lab_scene(lab, guest);
    ck_assert_str_eq(scene.others[0].name, "Host");
    ck_assert_str_eq(scene.chat[scene.chat_count - 1].text, "welcome");
    ck_assert_str_eq(lab_scene(lab, host).others[0].name, "Guest");
    ck_assert_uint_eq(udp_server_slots_in_use(udp), 1);

    host->stalled_until = lab->now + 20 * SECOND;
    lab_run(lab, 25 * SECOND);
    const SessionStats stats = session_stats(guest->session);
    ck_assert_uint_eq(stats.lost + stats.corrections + stats.resumes, 0);
    ck_assert_uint_eq(session_stats(host->session).resumes, 1);
    ck_assert_uint_eq(server_stats(lab->server).players, 2);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("joined", a_busy_part_does_not_keep_another_waiting,
                    a_host_in_memory_and_a_guest_on_enet_share_a_game_and_a_stall_is_the_hosts_own);
}
