#include "tests/lab/tap.h"

#include <stdlib.h>

#include "shared/base/memory.h"

typedef struct TapTransport {
    Transport base;
    Transport *inner;
    const Tap *tap;
    Tapped sent;
    Tapped received; /* Its `copies` are still to be handed over. */
} TapTransport;

static Transport *inner_of(const Transport *self)
{
    return ((const TapTransport *)self)->inner;
}

static void show(const Tap *tap, Tapped *tapped, Channel channel, Bytes message)
{
    tapped->channel = channel;
    tapped->copies = 1;
    tapped->bytes.size = 0;
    buffer_append(&tapped->bytes, message.data, message.size);
    if (tap->see) {
        tap->see(tap->context, tapped);
    }
}

static bool tap_poll(Transport *self, Nanos now, PeerEvent *event)
{
    TapTransport *tapping = (TapTransport *)self;
    Tapped *received = &tapping->received;
    while (received->copies == 0) {
        const bool found = tapping->inner->ops->poll(tapping->inner, now, event);
        if (!found || event->kind != PEER_MESSAGE) {
            return found;
        }
        show(tapping->tap, received, event->channel, event->message);
    }
    received->copies--;
    *event = (PeerEvent){ .kind = PEER_MESSAGE,
                          .channel = received->channel,
                          .message = buffer_bytes(&received->bytes) };
    return true;
}

static void tap_send(Transport *self, PeerId peer, Channel channel, Bytes message)
{
    TapTransport *tapping = (TapTransport *)self;
    show(tapping->tap, &tapping->sent, channel, message);
    for (int32_t i = 0; i < tapping->sent.copies; i++) {
        tapping->inner->ops->send(tapping->inner, peer, channel,
                                  buffer_bytes(&tapping->sent.bytes));
    }
}

static void tap_flush(Transport *self)
{
    inner_of(self)->ops->flush(inner_of(self));
}

static void tap_close(Transport *self, PeerId peer, Farewell farewell)
{
    ((TapTransport *)self)->received.copies = 0;
    inner_of(self)->ops->close(inner_of(self), peer, farewell);
}

static PeerInfo tap_info(const Transport *self, PeerId peer)
{
    return inner_of(self)->ops->info(inner_of(self), peer);
}

static void tap_advance(Transport *self, PeerId peer, JoinStep step)
{
    inner_of(self)->ops->advance(inner_of(self), peer, step);
}

static void tap_connect(Transport *self, Nanos now)
{
    ((TapTransport *)self)->received.copies = 0;
    inner_of(self)->ops->connect(inner_of(self), now);
}

static void tap_destroy(Transport *self)
{
    TapTransport *tapping = (TapTransport *)self;
    transport_destroy(tapping->inner);
    buffer_free(&tapping->sent.bytes);
    buffer_free(&tapping->received.bytes);
    free(tapping);
}

Transport *tap_transport_create(Transport *inner, const Tap *tap)
{
    static const TransportOps OPS = { tap_poll, tap_send,    tap_flush,   tap_close,
                                      tap_info, tap_advance, tap_connect, tap_destroy };
    TapTransport *tapping = memory_new(1, sizeof *tapping);
    *tapping = (TapTransport){
        .base = { &OPS, .peer_count = 1 }, .inner = inner, .tap = tap, .sent.to_server = true
    };
    return &tapping->base;
}

void tap_count_bulk(void *context, Tapped *message)
{
    BulkBytes *bytes = context;
    if (message->channel == CHANNEL_BULK) {
        *(message->to_server ? &bytes->up : &bytes->down) += message->bytes.size;
    }
}

void tap_lose_inputs(void *context, Tapped *message)
{
    (void)context;
    message->copies = message->to_server && message->channel == CHANNEL_STATE ? 0 : 1;
}
