/* Runs a worker's steps from the browser's timers, between frames. */
#include <emscripten/eventloop.h>

#include "shared/platform/clock.h"
#include "shared/platform/worker.h"

/* A timer comes 4 ms late at best, so steps that are due follow each other, for this long. */
static const Nanos LONGEST_TURN = 8 * MILLISECOND;

static void take_turn(void *context);

static void set_timer(Worker *worker, Nanos due)
{
    emscripten_clear_timeout(worker->timer);
    const Nanos wait = due - clock_now() + MILLISECOND - 1;
    const Nanos milliseconds = wait > 0 ? wait / MILLISECOND : 0;
    worker->timer = emscripten_set_timeout(take_turn, (double)milliseconds, worker);
}

static void take_turn(void *context)
{
    Worker *worker = context;
    const Nanos end = clock_now() + LONGEST_TURN;
    Nanos due = 0;
    do {
        worker->stirred = false;
        due = worker->step(worker->context, false);
        due = worker->stirred ? 0 : due;
    } while (due <= clock_now() && clock_now() < end);
    if (due != NO_DEADLINE) {
        set_timer(worker, due);
    }
}

bool worker_start(Worker *worker, WorkerStep *step, void *context)
{
    worker->step = step;
    worker->context = context;
    set_timer(worker, 0);
    return true;
}

void worker_wake(Worker *worker)
{
    if (worker->step && !worker->stirred) {
        set_timer(worker, 0);
    }
    worker->stirred = true;
}

void worker_close(Worker *worker)
{
    if (worker->step) {
        while (worker->step(worker->context, true) != NO_DEADLINE) {
        }
        emscripten_clear_timeout(worker->timer);
    }
    buffer_free(&worker->queue);
}
