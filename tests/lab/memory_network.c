#include "tests/lab/memory_network.h"

#include <assert.h>
#include <stdlib.h>

#include "shared/base/memory.h"

/* A parcel's tag is a Channel, or one of these. */
enum { TAG_CONNECT = CHANNEL_COUNT, TAG_CLOSE /* Plus the farewell. */ };
enum { TO_CLIENT, TO_SERVER, USUAL_ROOM = MAX_DATAGRAM_PAYLOAD - 28, SPARE_WIRES = 32 };

/* One connection. Its index is the server's PeerId. */
typedef struct Wire {
    const Line *line;
    bool open[2]; /* At the end that each direction leads to. */
    BadLink links[2];
    Nanos last_due[2][CHANNEL_COUNT + 1];
    size_t backlog[2];
} Wire;

struct MemoryNetwork {
    Nanos now;
    Random random;
    Wire *wires;
    uint32_t wire_count;
    Tapped tapped;
};

typedef struct End {
    Transport base;
    MemoryNetwork *network;
    const Line *line; /* NULL for the server. */
    Wire *wire;       /* A client's, or NULL. */
    bool answered;
    uint32_t turn;
    Parcel *lent;
} End;

MemoryNetwork *memory_network_create(uint32_t max_clients, uint64_t seed)
{
    MemoryNetwork *network = memory_new(1, sizeof *network);
    network->random.state = seed;
    network->wire_count = max_clients + SPARE_WIRES;
    network->wires = memory_new(network->wire_count, sizeof(Wire));
    return network;
}

static void clear(Wire *wire)
{
    bad_link_clear(&wire->links[TO_CLIENT]);
    bad_link_clear(&wire->links[TO_SERVER]);
    *wire = (Wire){ 0 };
}

void memory_network_destroy(MemoryNetwork *network)
{
    for (uint32_t i = 0; i < network->wire_count; i++) {
        clear(&network->wires[i]);
    }
    buffer_free(&network->tapped.bytes);
    free(network->wires);
    free(network);
}

void memory_network_set_time(MemoryNetwork *network, Nanos now)
{
    network->now = now;
}

static bool is_blocked(const Wire *wire, int way)
{
    return wire->line->cut || (way == TO_CLIENT && wire->line->deaf);
}

/* A lost reliable packet costs a wait and another try, and holds back those after it. */
static void post(MemoryNetwork *network, Wire *wire, int way, uint32_t tag, Bytes bytes)
{
    BadLink *link = &wire->links[way];
    link->faults = wire->line->faults;
    if (tag == CHANNEL_STATE) {
        if (!is_blocked(wire, way)) {
            bad_link_send(link, network->now, tag, bytes);
        }
        return;
    }
    Nanos due = network->now + bad_link_delay(link);
    for (Nanos wait = (link->faults.round_trip + 50) * MILLISECOND;
         wait < 10 * SECOND && bad_link_loses(link); wait *= 2) {
        due += wait;
    }
    Nanos *last = &wire->last_due[way][tag < CHANNEL_COUNT ? tag : CHANNEL_CONTROL];
    *last = due > *last ? due : *last;
    wire->backlog[way] += bytes.size;
    bad_link_deliver_at(link, *last, tag, bytes);
}

static Wire *wire_of(const End *end, PeerId peer)
{
    return end->line ? end->wire : &end->network->wires[peer];
}

static int outward(const End *end)
{
    return end->line ? TO_SERVER : TO_CLIENT;
}

static void end_send(Transport *self, PeerId peer, Channel channel, Bytes message)
{
    const End *end = (End *)self;
    Wire *wire = wire_of(end, peer);
    const int way = outward(end);
    if (!wire || !wire->open[!way]) {
        return;
    }
    Tapped *tapped = &end->network->tapped;
    *tapped = (Tapped){ way == TO_SERVER, channel, tapped->bytes, 1 };
    if (wire->line->tap) {
        tapped->bytes.size = 0;
        buffer_append(&tapped->bytes, message.data, message.size);
        wire->line->tap(wire->line->context, tapped);
        message = buffer_bytes(&tapped->bytes);
    }
    for (int32_t i = 0; i < tapped->copies; i++) {
        post(end->network, wire, way, channel, message);
    }
}

static void end_close(Transport *self, PeerId peer, Farewell farewell)
{
    End *end = (End *)self;
    Wire *wire = wire_of(end, peer);
    const int way = outward(end);
    end->wire = NULL;
    if (!wire || !wire->open[!way]) {
        return;
    }
    wire->open[!way] = false;
    if (is_blocked(wire, way)) {
        bad_link_clear(&wire->links[way]);
    } else {
        post(end->network, wire, way, TAG_CLOSE + farewell, (Bytes){ 0 });
    }
}

static bool take(End *end, Wire *wire, PeerEvent *event)
{
    const int way = !outward(end);
    while (wire->line && !is_blocked(wire, way) &&
           (end->lent = bad_link_receive(&wire->links[way], end->network->now))) {
        const uint32_t tag = end->lent->tag;
        const bool wanted = wire->open[way] || (tag == TAG_CONNECT && way == TO_SERVER);
        wire->backlog[way] -= tag == CHANNEL_STATE ? 0 : end->lent->size;
        *event = (PeerEvent){ .peer = end->line ? 0 : (PeerId)(wire - end->network->wires) };
        if (wanted && tag < CHANNEL_COUNT) {
            event->kind = PEER_MESSAGE;
            event->channel = (Channel)tag;
            event->message = (Bytes){ end->lent->data, end->lent->size };
            return true;
        }
        free(end->lent);
        end->lent = NULL;
        if (wanted) {
            end->answered = true;
            wire->open[way] = tag == TAG_CONNECT;
            event->kind = tag == TAG_CONNECT ? PEER_CONNECTED : PEER_GONE;
            event->farewell = tag == TAG_CONNECT ? FAREWELL_LOST : (Farewell)(tag - TAG_CLOSE);
            if (tag == TAG_CONNECT && way == TO_SERVER) {
                post(end->network, wire, TO_CLIENT, TAG_CONNECT, (Bytes){ 0 });
            }
            return true;
        }
    }
    return false;
}

static bool end_poll(Transport *self, Nanos now, PeerEvent *event)
{
    (void)now;
    End *end = (End *)self;
    free(end->lent);
    end->lent = NULL;
    if (end->line) {
        const bool found = end->wire && take(end, end->wire, event);
        end->wire = found && event->kind == PEER_GONE ? NULL : end->wire;
        return found;
    }
    for (; end->turn < end->network->wire_count; end->turn++) {
        if (take(end, &end->network->wires[end->turn], event)) {
            return true;
        }
    }
    end->turn = 0;
    return false;
}

static void end_connect(Transport *self, Nanos now)
{
    (void)now;
    End *end = (End *)self;
    MemoryNetwork *network = end->network;
    end_close(self, 0, FAREWELL_LOST);
    Wire *wire = network->wires;
    while (wire->open[TO_CLIENT] || wire->open[TO_SERVER] || wire->links[TO_SERVER].parcels) {
        wire++;
        assert(wire < network->wires + network->wire_count);
    }
    clear(wire);
    wire->line = end->line;
    wire->open[TO_CLIENT] = true;
    wire->links[TO_CLIENT].random.state = random_next(&network->random);
    wire->links[TO_SERVER].random.state = random_next(&network->random);
    end->wire = wire;
    post(network, wire, TO_SERVER, TAG_CONNECT, (Bytes){ 0 });
}

static PeerInfo end_info(const Transport *self, PeerId peer)
{
    const End *end = (const End *)self;
    const Wire *wire = wire_of(end, peer);
    const Line *line = end->line ? end->line : wire->line;
    return (PeerInfo){
        .address = { line->host, (uint16_t)(1000 + peer) },
        .round_trip = end->answered ? line->faults.round_trip : -1,
        .room = line->room ? line->room : USUAL_ROOM,
        .backlog = wire ? wire->backlog[outward(end)] : 0,
    };
}

static void end_flush(Transport *self)
{
    (void)self;
}

static void end_advance(Transport *self, PeerId peer, JoinStep step)
{
    (void)self, (void)peer, (void)step;
}

static void end_destroy(Transport *self)
{
    free(((End *)self)->lent);
    free(self);
}

Transport *memory_client_create(MemoryNetwork *network, const Line *line)
{
    static const TransportOps OPS = { end_poll, end_send,    end_flush,   end_close,
                                      end_info, end_advance, end_connect, end_destroy };
    End *end = memory_new(1, sizeof *end);
    *end =
        (End){ .base = { &OPS, line ? 1 : network->wire_count }, .network = network, .line = line };
    return &end->base;
}

Transport *memory_server_create(MemoryNetwork *network)
{
    return memory_client_create(network, NULL);
}
