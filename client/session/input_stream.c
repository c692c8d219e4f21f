#include "client/session/input_stream.h"

enum {
    /* Either machine may be late by a moment, without any warning in the samples. */
    MARGIN_TICKS = 2,
    SAMPLES_TO_TRUST = 8,
};

void input_stream_start(InputStream *stream, NetTick snapshot, Nanos now, bool may_stall)
{
    *stream = (InputStream){ .newest = snapshot, .complete = snapshot };
    stream->clock.margin = tick_time(MARGIN_TICKS);
    stream->clock.long_memory = may_stall;
    stream->clock.offset = tick_time(snapshot) - now;
}

bool input_stream_is_in_step(const InputStream *stream)
{
    return stream->clock.count >= SAMPLES_TO_TRUST;
}

void input_stream_receipt(InputStream *stream, const InputReceipt *receipt)
{
    if (receipt->complete > stream->complete && receipt->complete <= stream->newest) {
        stream->complete = receipt->complete;
    }
    if (receipt->timed && receipt->latest <= stream->newest &&
        receipt->latest > stream->newest - INPUT_WINDOW) {
        /* What was due to leave then was in time for this tick, and no earlier one. */
        stream->lead = receipt->lead + stream->held[receipt->latest % INPUT_WINDOW];
        const NetTick arrival = receipt->latest - stream->lead;
        clock_sync_add(&stream->clock,
                       tick_time(arrival) - stream->due[receipt->latest % INPUT_WINDOW]);
    }
}

void input_stream_skip_to(InputStream *stream, NetTick tick, Nanos now)
{
    /* A clock that is behind the server's would make no input, and so never hear that it is. */
    if (input_stream_due_tick(stream, now) <= tick) {
        stream->clock.offset = tick_time(tick + 1) + stream->clock.margin - now;
    }
    if (tick > stream->newest) {
        stream->newest = tick;
        stream->changed = tick + 1; /* We cannot tell what the server is repeating. */
    }
    stream->complete = tick > stream->complete ? tick : stream->complete;
}

NetTick input_stream_due_tick(const InputStream *stream, Nanos now)
{
    const Nanos time = now + stream->clock.offset;
    return tick_at_time(time > 0 ? time : 0);
}

Nanos input_stream_due_time(const InputStream *stream, NetTick tick)
{
    return tick_time(tick) - stream->clock.offset;
}

void input_stream_push(InputStream *stream, Input input, Nanos due)
{
    const Input before = input_stream_at(stream, stream->newest++);
    stream->changed = input_equal(input, before) ? stream->changed : stream->newest;
    stream->held[stream->newest % INPUT_WINDOW] = false;
    stream->inputs[stream->newest % INPUT_WINDOW] = input_clamped(input);
    stream->due[stream->newest % INPUT_WINDOW] = due;
}

bool input_stream_hold_back(InputStream *stream)
{
    bool *held = &stream->held[stream->newest % INPUT_WINDOW];
    *held =
        stream->changed <= stream->complete && !stream->held[(stream->newest - 1) % INPUT_WINDOW];
    return *held;
}

Input input_stream_at(const InputStream *stream, NetTick tick)
{
    return stream->inputs[tick % INPUT_WINDOW];
}

NetTick input_stream_fill(const InputStream *stream, NetTick first, Inputs *packet)
{
    packet->first = first;
    for (packet->count = 0; packet->count < MAX_INPUTS_IN_PACKET && first <= stream->newest;) {
        packet->inputs[packet->count++] = input_stream_at(stream, first++);
    }
    return first;
}
