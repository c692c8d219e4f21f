#include "shared/platform/thread.h"

#include <errno.h>
#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/platform/windows/system.h"

struct Thread {
    HANDLE handle;
};

/* The new thread's own, as a detached one outlives its Thread. */
typedef struct Start {
    ThreadMain *run;
    void *context;
} Start;

static DWORD WINAPI begin(void *argument)
{
    const Start start = *(Start *)argument;
    free(argument);
    start.run(start.context);
    return 0;
}

Thread *thread_start(ThreadMain *run, void *context)
{
    Start *start = memory_new(1, sizeof *start);
    *start = (Start){ run, context };
    HANDLE handle = CreateThread(NULL, 0, begin, start, 0, NULL);
    if (!handle) {
        free(start);
        errno = EAGAIN;
        return NULL;
    }
    Thread *thread = memory_new(1, sizeof *thread);
    thread->handle = handle;
    return thread;
}

void thread_join(Thread *thread)
{
    if (thread) {
        WaitForSingleObject(thread->handle, INFINITE);
        thread_detach(thread);
    }
}

void thread_detach(Thread *thread)
{
    CloseHandle(thread->handle);
    free(thread);
}

/* Both start as zeros, and hold nothing to release. */
struct Mutex {
    SRWLOCK lock;
    CONDITION_VARIABLE changed;
};

Mutex *mutex_create(void)
{
    return memory_new(1, sizeof(Mutex));
}

void mutex_destroy(Mutex *mutex)
{
    free(mutex);
}

void mutex_lock(Mutex *mutex)
{
    AcquireSRWLockExclusive(&mutex->lock);
}

void mutex_unlock(Mutex *mutex)
{
    ReleaseSRWLockExclusive(&mutex->lock);
}

void mutex_wait(Mutex *mutex, Nanos until)
{
    SleepConditionVariableSRW(&mutex->changed, &mutex->lock, milliseconds_until(until), 0);
}

void mutex_wake(Mutex *mutex)
{
    WakeAllConditionVariable(&mutex->changed);
}
