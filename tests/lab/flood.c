#include "tests/lab/flood.h"

#include "shared/transport/identity.h"

enum { LARGEST_DATAGRAM = 65507 };

static void send_junk(Flood *flood, const Stranger *stranger)
{
    /* Every small size in turn, and now and then one that is too large for ENet to read. */
    uint8_t junk[LARGEST_DATAGRAM] = { 0 };
    const size_t size = flood->started % 16 == 15
                            ? (size_t)random_between(&flood->random, 1500, LARGEST_DATAGRAM)
                            : flood->started % 1501;
    for (size_t i = 0; i < 64; i++) {
        junk[i] = (uint8_t)random_next(&flood->random);
    }
    stranger_send(stranger, (Bytes){ junk, size });
}

static void complete(Flood *flood, Stranger *stranger)
{
    flood->completed++;
    stranger_close(stranger);
}

static void start_one(Flood *flood)
{
    const uint32_t index = flood->started++ % FLOOD_SOCKETS;
    Stranger *stranger = &flood->strangers[index];
    stranger_close(stranger);
    *stranger = stranger_open(flood->server, flood->started);
    flood->challenged[index] = false;
    if (flood->kind == FLOOD_UNPROVEN) {
        stranger_connect(stranger, (uint32_t)random_next(&flood->random));
        send_junk(flood, stranger);
        complete(flood, stranger);
    } else {
        stranger_hello(stranger);
    }
}

static void move_on(Flood *flood, uint32_t index)
{
    Stranger *stranger = &flood->strangers[index];
    uint32_t cookie = 0;
    if (flood->challenged[index]) {
        stranger_service(stranger);
    } else if (stranger_read_cookie(stranger, &cookie)) {
        stranger_connect(stranger, cookie);
        flood->challenged[index] = true;
    }
    if (stranger->connected && flood->kind == FLOOD_HANDSHAKING) {
        static const uint8_t BASE_POINT[KEY_BYTES] = { 9 };
        stranger_send_reliably(stranger, (Bytes){ BASE_POINT, sizeof BASE_POINT });
    }
    if (stranger->connected || (flood->challenged[index] && flood->kind == FLOOD_HALF_OPEN)) {
        complete(flood, stranger);
    }
}

void flood_run(Flood *flood, Nanos elapsed)
{
    for (uint32_t i = 0; i < FLOOD_SOCKETS; i++) {
        if (flood->strangers[i].host) {
            move_on(flood, i);
        }
    }
    while (flood->started < elapsed * FLOOD_RATE / SECOND) {
        start_one(flood);
    }
}

void flood_stop(Flood *flood)
{
    for (uint32_t i = 0; i < FLOOD_SOCKETS; i++) {
        stranger_close(&flood->strangers[i]);
    }
}
