#include "shared/transport/secure_transport.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/rate.h"
#include "shared/transport/cipher.h"

static const uint8_t PROLOGUE[] = { 'B', 'l', 'u', 'p', 'i', ' ', 'O', 'n', 'l', 'i', 'n', 'e' };
static const Rate HANDSHAKE_RATE = { HANDSHAKES_PER_TICK,
                                     SECOND / TICKS_PER_SECOND / HANDSHAKES_PER_TICK };

typedef enum {
    LINK_CLOSED,
    LINK_SILENT,      /* Server: waiting for the first message. */
    LINK_QUEUED,      /* Server: has it, and will answer when there is time. */
    LINK_HANDSHAKING, /* Waiting for the last message that this side reads. */
    LINK_OPEN,
} LinkState;

typedef struct SecureLink {
    LinkState state;
    Cipher cipher;
    PublicKey key;
    uint8_t greeting[KEY_BYTES]; /* The first message. */
    uint64_t ticket;             /* Its place in the queue. */
    Handshake handshake;
} SecureLink;

typedef struct Secure {
    Transport base;
    Transport *inner;
    Side side;
    Identity identity;
    SecureLink *links;
    uint64_t tickets;
    uint64_t rejected;
    bool any_queued;
    Allowance handshakes;
    Buffer opened;
    Buffer sealed;
} Secure;

static void forget(SecureLink *link)
{
    sodium_memzero(link, sizeof *link);
}

static void secure_close(Transport *self, PeerId peer, Farewell farewell)
{
    Secure *secure = (Secure *)self;
    forget(&secure->links[peer]);
    secure->inner->ops->close(secure->inner, peer, farewell);
}

static void secure_advance(Transport *self, PeerId peer, JoinStep step)
{
    Transport *inner = ((Secure *)self)->inner;
    inner->ops->advance(inner, peer, step);
}

static void begin_handshake(Secure *secure, SecureLink *link)
{
    Identity ephemeral = identity_random();
    handshake_begin(&link->handshake, secure->side == SIDE_CLIENT, &secure->identity, &ephemeral,
                    (Bytes){ PROLOGUE, sizeof PROLOGUE });
    sodium_memzero(&ephemeral, sizeof ephemeral);
    link->state = LINK_HANDSHAKING;
}

static bool send_handshake(Secure *secure, PeerId peer)
{
    if (!handshake_write(&secure->links[peer].handshake, (Bytes){ PROLOGUE, 0 }, &secure->sealed)) {
        return false;
    }
    secure->inner->ops->send(secure->inner, peer, CHANNEL_CONTROL, buffer_bytes(&secure->sealed));
    return true;
}

/* Newest first: under a flood the oldest are about to lose their slots, and their turn would be
 * wasted. */
static void answer_queue(Secure *secure, Nanos now)
{
    while (secure->any_queued && allowance_left(&secure->handshakes, HANDSHAKE_RATE, now)) {
        SecureLink *newest = NULL;
        for (SecureLink *link = secure->links; link < secure->links + secure->base.peer_count;
             link++) {
            if (link->state == LINK_QUEUED && (!newest || link->ticket > newest->ticket)) {
                newest = link;
            }
        }
        secure->any_queued = newest != NULL;
        if (!newest) {
            return;
        }
        const PeerId peer = (PeerId)(newest - secure->links);
        const Nanos weight = secure->base.busy ? HANDSHAKES_PER_TICK / HANDSHAKES_WHEN_BUSY : 1;
        allowance_charge(&secure->handshakes, weight * HANDSHAKE_RATE.interval, now);
        begin_handshake(secure, newest);
        if (handshake_read(&newest->handshake, (Bytes){ newest->greeting, KEY_BYTES },
                           &secure->opened) &&
            send_handshake(secure, peer)) {
            secure_advance(&secure->base, peer, STEP_TAKEN);
        } else {
            secure_close(&secure->base, peer, FAREWELL_TAMPERED);
        }
    }
}

static bool finish_handshake(Secure *secure, PeerId peer, Bytes message)
{
    SecureLink *link = &secure->links[peer];
    if (!handshake_read(&link->handshake, message, &secure->opened) ||
        (secure->side == SIDE_CLIENT && !send_handshake(secure, peer))) {
        return false;
    }
    handshake_split(&link->handshake, &link->cipher.sending, &link->cipher.receiving);
    link->key = link->handshake.remote;
    link->state = LINK_OPEN;
    sodium_memzero(&link->handshake, sizeof link->handshake);
    secure_advance(&secure->base, peer, STEP_TAKEN);
    return true;
}

/* A server's owner has not heard of a peer that never finished its handshake. */
static bool owner_cares(const Secure *secure, const SecureLink *link)
{
    return link->state == LINK_OPEN || secure->side == SIDE_CLIENT;
}

/* Each of these turns an inner event into ours, and returns whether there is one. */
static bool on_message(Secure *secure, PeerEvent *event)
{
    SecureLink *link = &secure->links[event->peer];
    if (link->state == LINK_OPEN &&
        cipher_open(&link->cipher, event->channel, event->message, &secure->opened)) {
        event->message = buffer_bytes(&secure->opened);
        return true;
    }
    secure->rejected += link->state == LINK_OPEN;
    if (event->channel == CHANNEL_STATE || link->state == LINK_CLOSED) {
        return false;
    }
    if (link->state == LINK_SILENT && event->message.size == KEY_BYTES) {
        memcpy(link->greeting, event->message.data, KEY_BYTES);
        link->state = LINK_QUEUED;
        link->ticket = secure->tickets++;
        secure->any_queued = true;
        return false;
    }
    if (link->state == LINK_HANDSHAKING && finish_handshake(secure, event->peer, event->message)) {
        event->kind = PEER_CONNECTED;
        return true;
    }
    /* The transport has acknowledged it, so the true message will never come again. */
    const bool tell = owner_cares(secure, link);
    secure_close(&secure->base, event->peer, FAREWELL_TAMPERED);
    event->kind = PEER_GONE;
    event->farewell = FAREWELL_TAMPERED;
    return tell;
}

static bool on_event(Secure *secure, PeerEvent *event)
{
    SecureLink *link = &secure->links[event->peer];
    if (event->kind == PEER_MESSAGE) {
        return on_message(secure, event);
    }
    const bool tell = event->kind == PEER_GONE && owner_cares(secure, link);
    forget(link);
    if (event->kind == PEER_CONNECTED && secure->side == SIDE_SERVER) {
        link->state = LINK_SILENT;
    } else if (event->kind == PEER_CONNECTED) {
        begin_handshake(secure, link);
        send_handshake(secure, event->peer);
    }
    return tell;
}

static bool secure_poll(Transport *self, Nanos now, PeerEvent *event)
{
    Secure *secure = (Secure *)self;
    while (secure->inner->ops->poll(secure->inner, now, event)) {
        if (on_event(secure, event)) {
            return true;
        }
    }
    answer_queue(secure, now);
    return false;
}

static void secure_send(Transport *self, PeerId peer, Channel channel, Bytes message)
{
    Secure *secure = (Secure *)self;
    /* Snapshots go to the peers more or less in order, and in a crowd no link is in the cache. */
    __builtin_prefetch(&secure->links[peer + 1].state);
    __builtin_prefetch(secure->links[peer + 1].cipher.sent);
    if (secure->links[peer].state == LINK_OPEN) {
        cipher_seal(&secure->links[peer].cipher, channel, message, &secure->sealed);
        secure->inner->ops->send(secure->inner, peer, channel, buffer_bytes(&secure->sealed));
    }
}

static void secure_flush(Transport *self)
{
    Transport *inner = ((Secure *)self)->inner;
    inner->ops->flush(inner);
}

static PeerInfo secure_info(const Transport *self, PeerId peer)
{
    const Secure *secure = (const Secure *)self;
    PeerInfo info = secure->inner->ops->info(secure->inner, peer);
    info.room -= CIPHER_OVERHEAD;
    info.key = secure->links[peer].key.bytes;
    return info;
}

static void secure_connect(Transport *self, Nanos now)
{
    Secure *secure = (Secure *)self;
    forget(&secure->links[0]);
    secure->inner->ops->connect(secure->inner, now);
}

static void secure_destroy(Transport *self)
{
    Secure *secure = (Secure *)self;
    transport_destroy(secure->inner);
    sodium_memzero(secure->links, self->peer_count * sizeof *secure->links);
    sodium_memzero(&secure->identity, sizeof secure->identity);
    free(secure->links);
    buffer_free(&secure->opened);
    buffer_free(&secure->sealed);
    free(secure);
}

Transport *secure_transport_create(Transport *inner, Side side, const Identity *identity)
{
    static const TransportOps OPS = { secure_poll, secure_send,    secure_flush,   secure_close,
                                      secure_info, secure_advance, secure_connect, secure_destroy };
    Secure *secure = memory_new(1, sizeof *secure);
    *secure = (Secure){
        .base = { &OPS, .peer_count = inner->peer_count },
        .inner = inner,
        .side = side,
        .identity = *identity,
        .links = memory_new(inner->peer_count + 1, sizeof(SecureLink)), /* See secure_send. */
    };
    return &secure->base;
}

uint64_t secure_transport_rejected(const Transport *transport)
{
    return ((const Secure *)transport)->rejected;
}
