#include "tests/bench/floor.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "shared/base/memory.h"
#include "shared/platform/allocator.h"
#include "shared/platform/clock.h"
#include "shared/transport/udp/udp_host.h"
#include "tests/bench/load.h"

enum { INPUT_BYTES = 24, SNAPSHOT_BYTES = 200, SLICES = 16, WARM_UP_TICKS = 4 * TICKS_PER_SECOND };

static void send_zeros(ENetPeer *peer, size_t size)
{
    static const uint8_t ZEROS[SNAPSHOT_BYTES] = { 0 };
    if (peer->state == ENET_PEER_STATE_CONNECTED) {
        enet_peer_send(peer, 0, enet_packet_create(ZEROS, size, 0));
    }
}

/* Returns how many packets came. */
static int64_t drain(ENetHost *host)
{
    int64_t packets = 0;
    uint32_t before = 0;
    do {
        before = host->totalReceivedPackets;
        enet_host_service(host, NULL, 0);
        for (ENetEvent event; enet_host_check_events(host, &event) > 0;) {
            if (event.type == ENET_EVENT_TYPE_CONNECT) {
                enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL, 2, 0);
            }
            packets += event.type == ENET_EVENT_TYPE_RECEIVE;
            enet_packet_destroy(event.packet);
        }
    } while (host->totalReceivedPackets - before >= 256);
    return packets;
}

/* In a child, until it is killed. The clients are spread over each tick, as real ones are. */
static void be_clients(ENetAddress server, int32_t count)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    move_to_core(LOAD_CORE);
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    ENetHost **hosts = memory_new((size_t)count, sizeof(ENetHost *));
    const Nanos began = clock_now();
    for (int64_t slice = 0;; slice++) {
        clock_sleep_until(began + tick_time(slice) / SLICES);
        for (int64_t i = slice % SLICES; i < count && i < slice; i += SLICES) {
            if (!hosts[i]) {
                hosts[i] = enet_host_create(NULL, 1, 1, 0, 0);
                if (!hosts[i] || !enet_host_connect(hosts[i], &server, 1, 0)) {
                    _exit(EXIT_FAILURE);
                }
            }
            send_zeros(hosts[i]->peers, INPUT_BYTES);
            drain(hosts[i]);
        }
    }
}

double floor_measure(int32_t players, int32_t seconds)
{
    allocator_tune_for_packets(); /* As the server does. */
    const ENetAddress address = address_to_enet((Address){ LOOPBACK, 0 });
    ENetHost *host = enet_host_create(&address, (size_t)players, 1, 0, 0);
    const pid_t clients = host ? fork() : -1;
    if (clients < 0) {
        return NAN;
    }
    if (clients == 0) {
        be_clients(host->address, players);
    }
    enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, 4 << 20);
    move_to_core(SERVER_CORE);
    const Process self = { .id = getpid() };
    const Nanos began = clock_now();
    const int64_t measured = (int64_t)seconds * TICKS_PER_SECOND;
    Nanos used = 0;
    int64_t inputs = 0;
    for (int64_t tick = -WARM_UP_TICKS; tick < measured; tick++) {
        if (tick == 0) {
            used = process_cpu_time(&self);
            inputs = 0;
        }
        clock_sleep_until(began + tick_time(tick + WARM_UP_TICKS));
        inputs += drain(host);
        for (int64_t i = tick & 1; i < players; i += SNAPSHOT_INTERVAL) {
            send_zeros(&host->peers[i], SNAPSHOT_BYTES);
        }
        enet_host_flush(host);
    }
    used = process_cpu_time(&self) - used;
    kill(clients, SIGKILL);
    waitpid(clients, NULL, 0);
    enet_host_destroy(host);
    return 100 * inputs < 98 * measured * players ? NAN : (double)used / 1000 / players / seconds;
}
