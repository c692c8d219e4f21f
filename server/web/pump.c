#include "server/web/pump.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "shared/base/memory.h"
#include "shared/base/rate.h"
#include "shared/platform/clock.h"
#include "shared/transport/tcp/tcp_socket.h"
#include "shared/transport/tcp/websocket_frames.h"
#include "shared/transport/websocket/envelope.h"

enum {
    READ_BYTES = 4096, /* From one socket before the next has its turn. */
    EVENTS_A_PASS = 256,
    SWEEP_MS = 100,
    REST_MS = 1,
};

static const Rate FRAME_RATE = { FRAME_BURST, SECOND / FRAMES_A_SECOND };
static const Nanos LAST_LINGER = SECOND / 4;

typedef struct PumpedSocket {
    Pump *pump;
    WebsocketFrames *frames; /* NULL if the slot is free. */
    int socket;
    bool awaits_room;
    Nanos ends_by; /* 0 unless it is closing. */
    Allowance frames_in;
    uint64_t handed_over;  /* Bytes, to the kernel. */
    uint64_t snapshot_end; /* Where in that stream the latest snapshot ends. */
} PumpedSocket;

/* What the tick may read of a wire. */
typedef struct WireBacklog {
    atomic_size_t posted;
    atomic_size_t queued;
} WireBacklog;

struct Pump {
    PumpConfig config;
    Thread *thread;
    int epoll; /* An event's data is its wire, or NULL for the orders. */
    PumpedSocket *wires;
    WireBacklog *backlogs;
    uint32_t open_count;
    Nanos now;
    Nanos next_sweep;
    Nanos stops_by; /* 0 until it is told to. */
    Buffer orders;
    Buffer news;
};

static PeerId peer_of(const PumpedSocket *wire)
{
    return (PeerId)(wire - wire->pump->wires);
}

static void count(const PumpedSocket *wire, WebCounter counter, uint64_t amount)
{
    wire->pump->config.counters->values[counter] += amount;
}

static void end(PumpedSocket *wire, Farewell farewell)
{
    Pump *pump = wire->pump;
    const uint8_t reason = (uint8_t)farewell;
    memo_write(&pump->news, (Memo){ MEMO_GONE, peer_of(wire), { &reason, 1 } });
    epoll_ctl(pump->epoll, EPOLL_CTL_DEL, wire->socket, NULL);
    close(wire->socket);
    websocket_frames_destroy(wire->frames);
    wire->frames = NULL;
    pump->backlogs[peer_of(wire)].queued = 0;
    pump->open_count--;
}

/* Says why, if the socket has room for that. */
static void expel(PumpedSocket *wire, Farewell farewell)
{
    Buffer bytes = { 0 };
    envelope_write((Envelope){ .kind = ENVELOPE_FAREWELL, .number = farewell }, &bytes);
    websocket_frames_write(wire->frames, buffer_bytes(&bytes));
    buffer_free(&bytes);
    tcp_send(wire->socket, websocket_frames_output(wire->frames));
    end(wire, farewell);
}

static bool watch(PumpedSocket *wire, int operation)
{
    struct epoll_event event = { EPOLLIN | (wire->awaits_room ? EPOLLOUT : 0), { .ptr = wire } };
    return epoll_ctl(wire->pump->epoll, operation, wire->socket, &event) == 0;
}

/* A lost connection shows at the next read, after any farewell that came before it. */
static void write_out(PumpedSocket *wire)
{
    Buffer *output = websocket_frames_output(wire->frames);
    const size_t before = output->size;
    if (!tcp_send(wire->socket, output)) {
        output->size = 0;
    }
    wire->handed_over += before - output->size;
    count(wire, WEB_BYTES_OUT, before - output->size);
    wire->pump->backlogs[peer_of(wire)].queued = output->size;
    if (output->size > MAX_QUEUED_BYTES) {
        count(wire, WEB_TOO_SLOW, 1);
        end(wire, FAREWELL_BACKLOG);
    } else if (wire->awaits_room != (output->size > 0)) {
        wire->awaits_room = output->size > 0;
        watch(wire, EPOLL_CTL_MOD);
    }
}

static void on_message(void *context, Bytes message)
{
    PumpedSocket *wire = context;
    if (wire->ends_by == 0) {
        memo_write(&wire->pump->news, (Memo){ MEMO_MESSAGE, peer_of(wire), message });
    }
}

static void read_in(PumpedSocket *wire)
{
    uint8_t chunk[READ_BYTES];
    Bytes bytes = { chunk, sizeof chunk };
    if (!tcp_receive(wire->socket, chunk, &bytes.size)) {
        end(wire, FAREWELL_LOST);
        return;
    }
    count(wire, WEB_BYTES_IN, bytes.size);
    uint32_t frames = 0;
    const FramesState state = websocket_frames_read(wire->frames, bytes, &frames);
    while (frames > 0 && allowance_take(&wire->frames_in, FRAME_RATE, wire->pump->now)) {
        frames--;
    }
    if (frames > 0) {
        count(wire, WEB_FLOOD, 1);
        expel(wire, FAREWELL_FLOODING);
    } else if (state != FRAMES_OPEN) {
        count(wire, WEB_BAD_FRAME, state == FRAMES_MALFORMED);
        expel(wire, state == FRAMES_MALFORMED ? FAREWELL_TAMPERED : FAREWELL_LOST);
    } else {
        write_out(wire); /* Any answers to pings. */
    }
}

static void open_wire(Pump *pump, PumpedSocket *wire, UpgradedSocket arrival)
{
    const FramesConfig config = { SIDE_SERVER, ENVELOPE_OVERHEAD + MAX_CLIENT_MESSAGE, on_message,
                                  wire };
    *wire = (PumpedSocket){ pump, websocket_frames_create(&config), .socket = arrival.socket };
    pump->open_count++;
    tcp_tune(wire->socket);
    if (!watch(wire, EPOLL_CTL_ADD)) {
        end(wire, FAREWELL_LOST);
    }
}

/* One that would queue behind another is dropped, as the next will be newer and says as much. */
static void send_snapshot(PumpedSocket *wire, Bytes snapshot)
{
    if (wire->snapshot_end + tcp_unsent(wire->socket) > wire->handed_over) {
        count(wire, WEB_SNAPSHOTS_DROPPED, 1);
        return;
    }
    websocket_frames_write(wire->frames, snapshot);
    wire->snapshot_end = wire->handed_over + websocket_frames_output(wire->frames)->size;
    write_out(wire);
}

static void obey(Pump *pump, Memo order)
{
    PumpedSocket *wire = &pump->wires[order.peer];
    if (order.kind == MEMO_STOP) {
        pump->stops_by = pump->now + LAST_LINGER;
    } else if (order.kind == MEMO_ARRIVAL) {
        open_wire(pump, wire, memo_arrival(order));
    } else if (!wire->frames) {
        return; /* It has ended, and the tick has yet to hear. */
    } else if (order.kind == MEMO_MESSAGE) {
        websocket_frames_write(wire->frames, order.bytes);
        write_out(wire);
    } else if (order.kind == MEMO_SNAPSHOT) {
        send_snapshot(wire, order.bytes);
    } else if (order.kind == MEMO_CLOSE) {
        /* Closing now, with inputs still coming, would reset it, and the farewell might be lost. */
        wire->ends_by = pump->now + LINGER_SECONDS * SECOND;
        websocket_frames_write_close(wire->frames);
        write_out(wire);
    } else {
        expel(wire, FAREWELL_BUSY);
    }
}

static void obey_orders(Pump *pump)
{
    memo_box_collect(pump->config.orders, &pump->orders);
    Memo order;
    for (Bytes rest = buffer_bytes(&pump->orders); memo_read(&rest, &order);) {
        obey(pump, order);
        if (order.kind == MEMO_MESSAGE) {
            pump->backlogs[order.peer].posted -= order.bytes.size;
        }
    }
}

static void end_wires(Pump *pump, bool all)
{
    pump->next_sweep = pump->now + SWEEP_MS * MILLISECOND;
    for (PumpedSocket *wire = pump->wires; wire < pump->wires + pump->config.slot_count; wire++) {
        if (wire->frames && (all || (wire->ends_by != 0 && pump->now > wire->ends_by))) {
            end(wire, FAREWELL_LOST);
        }
    }
}

static void serve_wires(Pump *pump)
{
    struct epoll_event events[EVENTS_A_PASS];
    const int ready =
        epoll_wait(pump->epoll, events, EVENTS_A_PASS, pump->open_count ? SWEEP_MS : -1);
    pump->now = clock_now();
    for (int i = 0; i < ready; i++) {
        if (events[i].data.ptr) {
            read_in(events[i].data.ptr);
        }
    }
}

static void run(void *context)
{
    Pump *pump = context;
    size_t waiting = 0;
    while (pump->stops_by == 0 || (pump->open_count > 0 && pump->now < pump->stops_by)) {
        if (waiting < MAX_NEWS_BYTES) {
            serve_wires(pump);
        }
        obey_orders(pump);
        if (pump->now >= pump->next_sweep) {
            end_wires(pump, false);
        }
        waiting = memo_box_post(pump->config.news, &pump->news);
        /* Lets inputs gather, which costs less than waking for each. An order ends the rest. */
        poll(&(struct pollfd){ pump->config.orders->bell, POLLIN, 0 }, 1, REST_MS);
        pump->now = clock_now();
    }
    end_wires(pump, true);
}

Pump *pump_start(const PumpConfig *config)
{
    Pump *pump = memory_new(1, sizeof *pump);
    pump->config = *config;
    pump->wires = memory_new(config->slot_count, sizeof *pump->wires);
    pump->backlogs = memory_new(config->slot_count, sizeof *pump->backlogs);
    pump->epoll = epoll_create1(EPOLL_CLOEXEC);
    struct epoll_event orders = { EPOLLIN, { .ptr = NULL } };
    if (pump->epoll >= 0 &&
        epoll_ctl(pump->epoll, EPOLL_CTL_ADD, config->orders->bell, &orders) == 0) {
        pump->thread = thread_start(run, pump);
    }
    if (!pump->thread) {
        pump_stop(pump);
        return NULL;
    }
    return pump;
}

void pump_stop(Pump *pump)
{
    if (!pump) {
        return;
    }
    memo_box_post_one(pump->config.orders, (Memo){ .kind = MEMO_STOP });
    thread_join(pump->thread);
    if (pump->epoll >= 0) {
        close(pump->epoll);
    }
    buffer_free(&pump->orders);
    buffer_free(&pump->news);
    free(pump->wires);
    free(pump->backlogs);
    free(pump);
}

void pump_expect(Pump *pump, PeerId peer, size_t size)
{
    pump->backlogs[peer].posted += size;
}

size_t pump_backlog(const Pump *pump, PeerId peer)
{
    const size_t posted = pump->backlogs[peer].posted; /* First, as bytes move from it. */
    return posted + pump->backlogs[peer].queued;
}
