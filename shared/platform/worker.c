#include "shared/platform/worker.h"

#include <string.h>

void worker_init(Worker *worker, size_t limit)
{
    *worker = (Worker){ .lock = mutex_create(), .limit = limit };
}

bool worker_post(Worker *worker, const void *job, size_t size, PostMode mode)
{
    const bool taken = mode == POST_ALWAYS || worker_waiting(worker).size + size <= worker->limit;
    if (taken) {
        buffer_append(&worker->queue, job, size);
    }
    worker_wake(worker);
    return taken;
}

Bytes worker_waiting(const Worker *worker)
{
    const Buffer *queue = &worker->queue;
    return worker->dropped == 0
               ? buffer_bytes(queue)
               : (Bytes){ queue->data + worker->dropped, queue->size - worker->dropped };
}

static void close_gap(Worker *worker)
{
    if (worker->dropped > 0) {
        const Bytes waiting = worker_waiting(worker);
        memmove(worker->queue.data, waiting.data, waiting.size);
        worker->queue.size = waiting.size;
        worker->dropped = 0;
    }
}

void worker_drop(Worker *worker, size_t size)
{
    worker->dropped += size;
    if (worker->dropped >= worker->queue.size / 2) { /* So no more is moved than was dropped. */
        close_gap(worker);
    }
}

Buffer worker_take_all(Worker *worker)
{
    close_gap(worker);
    const Buffer all = worker->queue;
    worker->queue = (Buffer){ 0 };
    return all;
}
