/* A page from plain http may have no threads, and so it needs no locks. Tasks then run at once, and
 * workers on timers: see worker_timer.c. */
#include "shared/platform/thread.h"

#include <errno.h>
#include <stddef.h>

Thread *thread_start(ThreadMain *run, void *context)
{
    (void)run, (void)context;
    errno = ENOSYS;
    return NULL;
}

void thread_detach(Thread *thread)
{
    (void)thread;
}

Mutex *mutex_create(void)
{
    return NULL;
}

void mutex_destroy(Mutex *mutex)
{
    (void)mutex;
}

void mutex_lock(Mutex *mutex)
{
    (void)mutex;
}

void mutex_unlock(Mutex *mutex)
{
    (void)mutex;
}

void mutex_wait(Mutex *mutex, Nanos until)
{
    (void)mutex, (void)until;
}

void mutex_wake(Mutex *mutex)
{
    (void)mutex;
}
