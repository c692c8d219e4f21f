/* One player's inputs, waiting for their ticks. Each tick takes exactly one, so sending more,
 * sooner or later buys nothing. */
#pragma once
#include "shared/protocol/message.h"

typedef struct QueuedInput {
    Input input;
    bool present;
} QueuedInput;

/* All zero is an empty queue. */
typedef struct InputQueue {
    NetTick newest;
    InputReceipt receipt;
    Input last;
    int32_t missed;                   /* Ticks in a row with no input. */
    QueuedInput queued[INPUT_WINDOW]; /* That of tick t is at t % INPUT_WINDOW. */
} InputQueue;

/* `next` is the tick that the server will run next. The first word on a tick is final. */
void input_queue_add(InputQueue *queue, const Inputs *inputs, NetTick next);
/* Has the last word on the next tick, whatever the client sends. */
void input_queue_overrule(InputQueue *queue, NetTick next, Input input);
/* Call it for every tick, in order. A missing input repeats the last, for a while. */
Input input_queue_take(InputQueue *queue, NetTick tick);
/* What to tell the client now. */
InputReceipt input_queue_receipt(InputQueue *queue, NetTick tick);
