/* The WebSocket's framing (RFC 6455) for either side, through wslay: from bytes to binary messages
 * and back. It touches no socket. */
#pragma once
#include "shared/transport/transport.h"

typedef struct WebsocketFrames WebsocketFrames;

typedef struct FramesConfig {
    Side side; /* Ours. */
    size_t max_message;
    /* The message is borrowed for the call. */
    void (*on_message)(void *context, Bytes message);
    void *context;
} FramesConfig;

typedef enum {
    FRAMES_OPEN,
    FRAMES_CLOSED,    /* By the other side, in due form. */
    FRAMES_MALFORMED, /* Or text, or a message that is too large. */
} FramesState;

WebsocketFrames *websocket_frames_create(const FramesConfig *config);
/* Accepts NULL. */
void websocket_frames_destroy(WebsocketFrames *frames);

/* Takes the next bytes of the stream, cut anywhere. Adds the frames that begin in them, of any
 * kind, to `*count`. Once it is not open, nothing more is read. */
FramesState websocket_frames_read(WebsocketFrames *frames, Bytes bytes, uint32_t *count);
void websocket_frames_write(WebsocketFrames *frames, Bytes message);
/* Nothing is written after this. */
void websocket_frames_write_close(WebsocketFrames *frames);
/* What has been written, answers to pings included, for the caller to send and remove. */
Buffer *websocket_frames_output(WebsocketFrames *frames);
