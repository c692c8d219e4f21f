#include "shared/platform/thread.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/platform/linux/timespec.h"

struct Thread {
    pthread_t id;
};

/* The new thread's own, as a detached one outlives its Thread. */
typedef struct Start {
    ThreadMain *run;
    void *context;
} Start;

static void *begin(void *argument)
{
    const Start start = *(Start *)argument;
    free(argument);
    start.run(start.context);
    return NULL;
}

Thread *thread_start(ThreadMain *run, void *context)
{
    Thread *thread = memory_new(1, sizeof *thread);
    Start *start = memory_new(1, sizeof *start);
    *start = (Start){ run, context };
    const int cause = pthread_create(&thread->id, NULL, begin, start);
    if (cause == 0) {
        return thread;
    }
    free(start);
    free(thread);
    errno = cause;
    return NULL;
}

void thread_join(Thread *thread)
{
    if (thread) {
        pthread_join(thread->id, NULL);
        free(thread);
    }
}

void thread_detach(Thread *thread)
{
    pthread_detach(thread->id);
    free(thread);
}

struct Mutex {
    pthread_mutex_t lock;
    pthread_cond_t changed;
};

Mutex *mutex_create(void)
{
    Mutex *mutex = memory_new(1, sizeof *mutex);
    pthread_mutex_init(&mutex->lock, NULL);
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&mutex->changed, &monotonic);
    pthread_condattr_destroy(&monotonic);
    return mutex;
}

void mutex_destroy(Mutex *mutex)
{
    if (mutex) {
        pthread_cond_destroy(&mutex->changed);
        pthread_mutex_destroy(&mutex->lock);
        free(mutex);
    }
}

void mutex_lock(Mutex *mutex)
{
    pthread_mutex_lock(&mutex->lock);
}

void mutex_unlock(Mutex *mutex)
{
    pthread_mutex_unlock(&mutex->lock);
}

void mutex_wait(Mutex *mutex, Nanos until)
{
    if (until == NO_DEADLINE) {
        pthread_cond_wait(&mutex->changed, &mutex->lock);
    } else {
        const struct timespec deadline = timespec_of(until);
        pthread_cond_timedwait(&mutex->changed, &mutex->lock, &deadline);
    }
}

void mutex_wake(Mutex *mutex)
{
    pthread_cond_broadcast(&mutex->changed);
}
