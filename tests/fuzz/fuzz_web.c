/* All that we read of HTTP and of a WebSocket, on both sides. libmicrohttpd splits the request. */
#include <string.h>

#include "server/web/request_headers.h"
#include "shared/transport/identity.h"
#include "shared/transport/tcp/upgrade_response.h"
#include "shared/transport/tcp/websocket_frames.h"
#include "shared/transport/websocket/envelope.h"
#include "shared/transport/websocket/web_url.h"
#include "shared/transport/websocket/websocket_client.h"
#include "tests/fuzz/fuzz.h"

enum { MAX_MESSAGE = 300 };

typedef enum { TRY_SERVER_FRAMES, TRY_CLIENT_FRAMES, TRY_CLIENT, TRY_TEXT, TRY_COUNT } Try;

static void check_envelope(void *context, Bytes message)
{
    (void)context;
    fuzz_require(message.size <= MAX_MESSAGE);
    Envelope envelope;
    if (envelope_read(message, &envelope)) {
        Buffer again = { 0 };
        envelope_write(envelope, &again);
        fuzz_require(again.size == message.size &&
                     memcmp(again.data, message.data, again.size) == 0);
        buffer_free(&again);
    }
}

/* Each record is one read of the socket. */
static void try_frames(Bytes input, Side side)
{
    WebsocketFrames *frames =
        websocket_frames_create(&(FramesConfig){ side, MAX_MESSAGE, check_envelope, NULL });
    const size_t size = input.size;
    uint32_t count = 0;
    uint8_t tag = 0;
    for (Bytes bytes; fuzz_next(&input, &tag, &bytes);) {
        websocket_frames_read(frames, bytes, &count);
    }
    /* Only pings and a close are answered, and a client adds its mask. */
    fuzz_require(count <= size / 2 && websocket_frames_output(frames)->size <= 3 * size + 8);
    websocket_frames_destroy(frames);
}

typedef struct RecordSocket {
    MessageSocket base;
    Bytes input;
} RecordSocket;

static void do_nothing(MessageSocket *self)
{
    (void)self;
}

static void check_sent(MessageSocket *self, Bytes message)
{
    (void)self;
    fuzz_require(envelope_read(message, &(Envelope){ 0 }));
}

static SocketNews give_record(MessageSocket *self, Bytes *message)
{
    uint8_t tag = 0;
    if (!fuzz_next(&((RecordSocket *)self)->input, &tag, message)) {
        return SOCKET_QUIET;
    }
    return (SocketNews)(tag % (SOCKET_CLOSED + 1));
}

/* Whatever a server says, messages come only between a connection and its end. */
static void try_client(Bytes input)
{
    static const MessageSocketOps OPS = { do_nothing,  check_sent, NULL,
                                          give_record, do_nothing, do_nothing };
    RecordSocket socket = { { &OPS }, input };
    Transport *client = websocket_client_create(&socket.base);
    bool connected = false;
    client->ops->connect(client, 0);
    for (Nanos now = 0; socket.input.size >= 2; now += SECOND) {
        for (PeerEvent event; client->ops->poll(client, now, &event);) {
            fuzz_require(event.kind == PEER_GONE || connected == (event.kind == PEER_MESSAGE));
            fuzz_require(event.channel < CHANNEL_COUNT && event.farewell < FAREWELL_COUNT);
            connected = event.kind != PEER_GONE;
            if (!connected) {
                client->ops->connect(client, now);
            }
        }
    }
    transport_destroy(client);
}

static void try_text(Bytes input)
{
    enum { STRANGER = 0x0A000001 };
    Buffer copy = { 0 };
    buffer_append(&copy, input.data, input.size);
    buffer_append(&copy, "", 1);
    const char *text = (const char *)copy.data;
    const Proxies proxies = { { LOOPBACK }, 1 };
    uint32_t host = STRANGER;
    fuzz_require(header_find_visitor(text, &proxies, &host) && host == STRANGER);
    header_find_visitor(text, &proxies, &(uint32_t){ LOOPBACK });
    header_has_word(text, "gzip");
    header_origin_is_host(text, text + strlen(text) / 2);
    upgrade_key_answer(text, &(UpgradeKey){ "" });
    WebUrl link;
    Error error;
    fuzz_require(!web_url_read(text, &link, &error) || !strpbrk(link.path, " \r\n"));
    UpgradeResponse response;
    upgrade_response_expect(&response, &(UpgradeKey){ "dGhlIHNhbXBsZSBub25jZQ==" });
    upgrade_response_read(&response, &input);
    buffer_free(&copy);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0) {
        return 0;
    }
    crypto_start();
    const Bytes input = { data + 1, size - 1 };
    const Try chosen = data[0] % TRY_COUNT;
    if (chosen == TRY_TEXT) {
        try_text(input);
    } else if (chosen == TRY_CLIENT) {
        try_client(input);
    } else {
        try_frames(input, chosen == TRY_SERVER_FRAMES ? SIDE_SERVER : SIDE_CLIENT);
    }
    return 0;
}
