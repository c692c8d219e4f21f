#include "shared/base/errand.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "shared/base/memory.h"

struct Errand {
    ErrandStep *work;
    ErrandStep *release;
    void *task;
    atomic_int holders; /* The thread and the caller. The last to let go frees it. */
};

void errand_drop(Errand *errand)
{
    if (errand && atomic_fetch_sub(&errand->holders, 1) == 1) {
        errand->release(errand->task);
        free(errand);
    }
}

static void *run(void *context)
{
    Errand *errand = context;
    errand->work(errand->task);
    errand_drop(errand);
    return NULL;
}

Errand *errand_start(ErrandStep *work, ErrandStep *release, void *task)
{
    Errand *errand = memory_new(1, sizeof *errand);
    *errand = (Errand){ work, release, task, 2 };
    pthread_t thread;
    if (pthread_create(&thread, NULL, run, errand) == 0) {
        pthread_detach(thread);
    } else {
        work(task); /* Better a wait than a failure. */
        errand->holders = 1;
    }
    return errand;
}

void *errand_result(Errand *errand)
{
    return atomic_load(&errand->holders) == 1 ? errand->task : NULL;
}
