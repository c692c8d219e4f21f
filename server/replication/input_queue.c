#include "server/replication/input_queue.h"

static void note_timing(InputQueue *queue, NetTick tick, NetTick next)
{
    const int32_t lead = tick - next < -INPUT_WINDOW ? -INPUT_WINDOW : (int32_t)(tick - next);
    if (!queue->receipt.timed || lead < queue->receipt.lead) {
        queue->receipt.timed = true;
        queue->receipt.latest = tick;
        queue->receipt.lead = lead;
    }
    queue->newest = tick > queue->newest ? tick : queue->newest;
}

void input_queue_add(InputQueue *queue, const Inputs *inputs, NetTick next)
{
    for (uint32_t i = 0; i < inputs->count && inputs->first + i < next + INPUT_WINDOW; i++) {
        const NetTick tick = inputs->first + i;
        const size_t place = (size_t)(tick % INPUT_WINDOW);
        if (tick >= next && !queue->queued[place].present) {
            queue->queued[place] = (QueuedInput){ inputs->inputs[i], true };
            note_timing(queue, tick, next);
        } else if (tick > queue->newest) {
            note_timing(queue, tick, next); /* Too late to use, which the client must learn. */
        }
    }
}

void input_queue_overrule(InputQueue *queue, NetTick next, Input input)
{
    queue->queued[next % INPUT_WINDOW] = (QueuedInput){ input, true };
}

Input input_queue_take(InputQueue *queue, NetTick tick)
{
    const size_t place = (size_t)(tick % INPUT_WINDOW);
    if (queue->queued[place].present) {
        queue->queued[place].present = false;
        queue->last = queue->queued[place].input;
        queue->missed = 0;
    } else if (queue->missed < INPUT_REPEAT_TICKS) {
        queue->missed++;
    } else {
        queue->last = (Input){ 0 };
    }
    return queue->last;
}

InputReceipt input_queue_receipt(InputQueue *queue, NetTick tick)
{
    NetTick *complete = &queue->receipt.complete;
    *complete = *complete < tick ? tick : *complete;
    while (*complete < tick + INPUT_WINDOW &&
           queue->queued[(*complete + 1) % INPUT_WINDOW].present) {
        ++*complete;
    }
    const InputReceipt receipt = queue->receipt;
    queue->receipt.timed = false;
    return receipt;
}
