/* Our inputs on their way to the server, and the clock that says when each is due: just early
 * enough to be there before its tick is run. */
#pragma once
#include "client/session/clock_sync.h"
#include "shared/protocol/message.h"

typedef struct InputStream {
    ClockSync clock; /* Local time plus its offset is the tick_time of the tick that is due. */
    Input inputs[INPUT_WINDOW];
    Nanos due[INPUT_WINDOW];      /* When each should have left. */
    uint8_t held[INPUT_WINDOW];   /* For how many ticks it was kept back on purpose. */
    uint8_t waited[INPUT_WINDOW]; /* The same, on purpose or for a slow frame. */
    NetTick newest;
    NetTick changed;  /* The latest input that differs from the one before. */
    NetTick complete; /* The server needs none up to here. */
    int32_t lead;     /* As last reported. */
    int32_t spare;    /* The lead that that input would have had, if it had not waited. */
    NetTick sent;     /* The newest that has left. */
    Nanos sent_at;
    uint32_t unrepeated; /* Bit n: a change first left n ticks ago, and is to leave again. */
    NetTick wary_until;  /* Up to this input, packets are expected to go missing. */
    uint8_t buttons;     /* Of the latest input from the controls that was in time. */
    uint8_t deferred;    /* Those pressed since. */
    bool sparing; /* Set by the owner: the server is short of time, and sends fewer snapshots. */
} InputStream;

/* On the first snapshot of a connection, with a guess at the clock. */
void input_stream_start(InputStream *stream, NetTick snapshot, Nanos now, bool may_stall);
/* Whether the server has said enough about our timing for the clock to be trusted. */
bool input_stream_is_in_step(const InputStream *stream);
void input_stream_receipt(InputStream *stream, const InputReceipt *receipt);
/* The server has run this tick, so it is too late to make inputs up to it. */
void input_stream_skip_to(InputStream *stream, NetTick tick, Nanos now);

NetTick input_stream_due_tick(const InputStream *stream, Nanos now);
Nanos input_stream_due_time(const InputStream *stream, NetTick tick);

/* For each input from the controls, which leaves `overdue` ticks after it was due. After a hitch
 * it may miss its tick, and then it leaves its new presses to the first that will be in time. */
Input input_stream_defer_presses(InputStream *stream, Input input, NetTick overdue);

/* Adds the input of the tick after `newest`. */
void input_stream_push(InputStream *stream, Input input, Nanos due);
/* A snapshot went missing, so our packets may too. */
void input_stream_note_loss(InputStream *stream);
/* The most ticks between two packets, while the input stays the same. */
int32_t input_stream_longest_hold(const InputStream *stream);
/* Whether the inputs that have not been sent can wait for the next one, and then marks them so. The
 * server repeats the last input by itself, so only a change is urgent. */
bool input_stream_hold_back(InputStream *stream);
/* Every input up to the newest has just left. */
void input_stream_note_sent(InputStream *stream, Nanos now);
Input input_stream_at(const InputStream *stream, NetTick tick);
/* Fills in the inputs of one packet, from `first` on, and returns the tick after its last. */
NetTick input_stream_fill(const InputStream *stream, NetTick first, Inputs *packet);
