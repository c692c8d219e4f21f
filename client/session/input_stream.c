#include "client/session/input_stream.h"

#include <assert.h>

enum {
    /* Either machine may be late by a moment, without any warning in the samples. */
    MARGIN_TICKS = 2,
    SAMPLES_TO_TRUST = 8,
    /* A link is calm once it has lost nothing for a while. Until then it is treated warily. */
    WARY_TICKS_AT_FIRST = 3 * TICKS_PER_SECOND,
    WARY_TICKS = 10 * TICKS_PER_SECOND,
    WARY_HOLD_TICKS = 2,
    CALM_HOLD_TICKS = 4,    /* Longer would cost bytes: each packet also acknowledges a snapshot. */
    SPARING_HOLD_TICKS = 6, /* As many snapshots, at 20 a second. */
};
static_assert(2 * SPARING_HOLD_TICKS < INPUT_REPEAT_TICKS, "the server fills the gap of a loss");

void input_stream_start(InputStream *stream, NetTick snapshot, Nanos now, bool may_stall)
{
    *stream = (InputStream){ .newest = snapshot, .complete = snapshot, .sent = snapshot };
    /* A stream hides its losses, and finds them sooner the more packets follow. */
    stream->wary_until = may_stall ? MAX_NET_TICK : snapshot + WARY_TICKS_AT_FIRST;
    stream->clock.margin = tick_time(MARGIN_TICKS);
    stream->clock.long_memory = may_stall;
    stream->clock.offset = tick_time(snapshot) - now;
}

bool input_stream_is_in_step(const InputStream *stream)
{
    return stream->clock.count >= SAMPLES_TO_TRUST;
}

static bool is_wary(const InputStream *stream)
{
    return stream->newest <= stream->wary_until;
}

void input_stream_note_loss(InputStream *stream)
{
    const NetTick until = stream->newest + WARY_TICKS;
    stream->wary_until = until > stream->wary_until ? until : stream->wary_until;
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
        stream->clock.sparse = !is_wary(stream);
        clock_sync_add(&stream->clock,
                       tick_time(arrival) - stream->due[receipt->latest % INPUT_WINDOW]);
        stream->spare = receipt->lead + stream->waited[receipt->latest % INPUT_WINDOW];
        if (stream->spare < 0 && input_stream_is_in_step(stream)) {
            input_stream_note_loss(stream); /* The only sign of a loss on the way there. */
        }
    }
}

void input_stream_skip_to(InputStream *stream, NetTick tick, Nanos now)
{
    /* A clock that is behind the server's would make no input, and so never hear that it is. */
    if (input_stream_due_tick(stream, now) <= tick) {
        stream->clock.offset = tick_time(tick + 1) + stream->clock.margin - now;
    }
    if (tick > stream->newest) {
        stream->newest = stream->sent = tick;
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

Input input_stream_defer_presses(InputStream *stream, Input input, NetTick overdue)
{
    if (overdue >= MARGIN_TICKS && stream->spare - overdue < MARGIN_TICKS) {
        stream->deferred |= (uint8_t)(input.buttons & ~stream->buttons);
        input.buttons &= stream->buttons;
    } else {
        input.buttons |= stream->deferred;
        stream->buttons = input.buttons;
        stream->deferred = 0;
    }
    return input;
}

void input_stream_push(InputStream *stream, Input input, Nanos due)
{
    const Input before = input_stream_at(stream, stream->newest++);
    if (!input_equal(input, before)) {
        stream->changed = stream->newest;
    }
    stream->unrepeated <<= 1;
    stream->held[stream->newest % INPUT_WINDOW] = 0;
    stream->inputs[stream->newest % INPUT_WINDOW] = input_clamped(input);
    stream->due[stream->newest % INPUT_WINDOW] = due;
}

int32_t input_stream_longest_hold(const InputStream *stream)
{
    if (is_wary(stream)) {
        return WARY_HOLD_TICKS;
    }
    return stream->sparing ? SPARING_HOLD_TICKS : CALM_HOLD_TICKS;
}

/* On a calm link a change leaves twice: at once, and as late as is still in time. So it outlasts as
 * long a burst of loss as if it had left on every tick. */
static bool is_urgent(const InputStream *stream)
{
    return stream->changed > stream->complete &&
           (is_wary(stream) || stream->changed > stream->sent ||
            stream->unrepeated >> MARGIN_TICKS != 0);
}

bool input_stream_hold_back(InputStream *stream)
{
    if (is_urgent(stream) || stream->newest - stream->sent >= input_stream_longest_hold(stream)) {
        return false;
    }
    for (NetTick tick = stream->sent + 1; tick <= stream->newest; tick++) {
        stream->held[tick % INPUT_WINDOW] = (uint8_t)(stream->newest + 1 - tick);
    }
    return true;
}

void input_stream_note_sent(InputStream *stream, Nanos now)
{
    for (NetTick tick = stream->sent + 1; tick <= stream->newest; tick++) {
        stream->waited[tick % INPUT_WINDOW] = (uint8_t)(stream->newest - tick);
    }
    stream->unrepeated &= (1U << MARGIN_TICKS) - 1;
    stream->unrepeated |= stream->changed > stream->sent;
    stream->sent = stream->newest;
    stream->sent_at = now;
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
