#include "shared/transport/tcp/websocket_frames.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <wslay/wslay.h>

#include "shared/base/memory.h"

struct WebsocketFrames {
    FramesConfig config;
    wslay_event_context_ptr wslay;
    FramesState state;
    Bytes input;    /* During websocket_frames_read: what wslay has not taken yet. */
    uint32_t begun; /* The same: how many frames. */
    Buffer output;
};

static ssize_t give_input(wslay_event_context_ptr wslay, uint8_t *to, size_t room, int flags,
                          void *context)
{
    (void)flags;
    Bytes *input = &((WebsocketFrames *)context)->input;
    const size_t size = input->size < room ? input->size : room;
    if (size == 0) {
        wslay_event_set_error(wslay, WSLAY_ERR_WOULDBLOCK);
        return -1;
    }
    memcpy(to, input->data, size);
    *input = (Bytes){ input->data + size, input->size - size };
    return (ssize_t)size;
}

static ssize_t take_output(wslay_event_context_ptr wslay, const uint8_t *data, size_t size,
                           int flags, void *context)
{
    (void)wslay, (void)flags;
    buffer_append(&((WebsocketFrames *)context)->output, data, size);
    return (ssize_t)size;
}

static int make_mask(wslay_event_context_ptr wslay, uint8_t *mask, size_t size, void *context)
{
    (void)wslay, (void)context;
    randombytes_buf(mask, size);
    return 0;
}

static void on_frame(wslay_event_context_ptr wslay,
                     const struct wslay_event_on_frame_recv_start_arg *frame, void *context)
{
    (void)wslay, (void)frame;
    ((WebsocketFrames *)context)->begun++;
}

static void on_message(wslay_event_context_ptr wslay,
                       const struct wslay_event_on_msg_recv_arg *message, void *context)
{
    (void)wslay;
    WebsocketFrames *frames = context;
    if (frames->state != FRAMES_OPEN) {
        return;
    }
    if (message->opcode == WSLAY_BINARY_FRAME) {
        frames->config.on_message(frames->config.context,
                                  (Bytes){ message->msg, message->msg_length });
    } else if (message->opcode == WSLAY_CONNECTION_CLOSE) {
        frames->state = FRAMES_CLOSED;
    } else if (message->opcode == WSLAY_TEXT_FRAME) {
        frames->state = FRAMES_MALFORMED;
    }
}

WebsocketFrames *websocket_frames_create(const FramesConfig *config)
{
    static const struct wslay_event_callbacks CALLBACKS = {
        .recv_callback = give_input,
        .send_callback = take_output,
        .genmask_callback = make_mask,
        .on_frame_recv_start_callback = on_frame,
        .on_msg_recv_callback = on_message,
    };
    WebsocketFrames *frames = memory_new(1, sizeof *frames);
    frames->config = *config;
    const int status = config->side == SIDE_SERVER
                           ? wslay_event_context_server_init(&frames->wslay, &CALLBACKS, frames)
                           : wslay_event_context_client_init(&frames->wslay, &CALLBACKS, frames);
    if (status != 0) {
        abort(); /* Out of memory. */
    }
    wslay_event_config_set_max_recv_msg_length(frames->wslay, config->max_message);
    return frames;
}

void websocket_frames_destroy(WebsocketFrames *frames)
{
    if (frames) {
        wslay_event_context_free(frames->wslay);
        buffer_free(&frames->output);
        free(frames);
    }
}

FramesState websocket_frames_read(WebsocketFrames *frames, Bytes bytes, uint32_t *count)
{
    if (frames->state != FRAMES_OPEN) {
        return frames->state;
    }
    frames->input = bytes;
    frames->begun = 0;
    const bool sound = wslay_event_recv(frames->wslay) == 0 && wslay_event_want_read(frames->wslay);
    if (!sound && frames->state == FRAMES_OPEN) {
        frames->state = FRAMES_MALFORMED;
    }
    wslay_event_send(frames->wslay);
    *count += frames->begun;
    return frames->state;
}

void websocket_frames_write(WebsocketFrames *frames, Bytes message)
{
    wslay_event_queue_msg(
        frames->wslay, &(struct wslay_event_msg){ WSLAY_BINARY_FRAME, message.data, message.size });
    wslay_event_send(frames->wslay);
}

void websocket_frames_write_close(WebsocketFrames *frames)
{
    wslay_event_queue_close(frames->wslay, WSLAY_CODE_NORMAL_CLOSURE, NULL, 0);
    wslay_event_send(frames->wslay);
}

Buffer *websocket_frames_output(WebsocketFrames *frames)
{
    return &frames->output;
}
