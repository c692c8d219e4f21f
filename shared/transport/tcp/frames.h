/* The WebSocket's framing (RFC 6455) for either side, through wslay: from bytes to binary messages
 * and back. It touches no socket. */
#pragma once
#include "shared/transport/transport.h"

typedef struct Frames Frames;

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

Frames *frames_create(const FramesConfig *config);
/* Accepts NULL. */
void frames_destroy(Frames *frames);

/* Takes the next bytes of the stream, cut anywhere. Adds the frames that begin in them, of any
 * kind, to `*count`. Once it is not open, nothing more is read. */
FramesState frames_read(Frames *frames, Bytes bytes, uint32_t *count);
void frames_write(Frames *frames, Bytes message);
/* Nothing is written after this. */
void frames_write_close(Frames *frames);
/* What has been written, answers to pings included, for the caller to send and remove. */
Buffer *frames_output(Frames *frames);
