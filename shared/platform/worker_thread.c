/* Runs a worker's steps on a thread, on every system that has them. */
#include "shared/platform/clock.h"
#include "shared/platform/worker.h"

static void run(void *context)
{
    Worker *worker = context;
    bool closing = false;
    for (Nanos due = 0; !closing || due != NO_DEADLINE;) {
        mutex_lock(worker->lock);
        while (!worker->stirred && clock_now() < due) {
            mutex_wait(worker->lock, due);
        }
        worker->stirred = false;
        closing = worker->closing;
        mutex_unlock(worker->lock);
        due = worker->step(worker->context, closing);
    }
}

bool worker_start(Worker *worker, WorkerStep *step, void *context)
{
    worker->step = step;
    worker->context = context;
    worker->thread = thread_start(run, worker);
    return worker->thread != NULL;
}

void worker_wake(Worker *worker)
{
    worker->stirred = true;
    mutex_wake(worker->lock);
}

void worker_close(Worker *worker)
{
    mutex_lock(worker->lock);
    worker->closing = true;
    worker_wake(worker);
    mutex_unlock(worker->lock);
    thread_join(worker->thread);
    mutex_destroy(worker->lock);
    buffer_free(&worker->queue);
}
