/* Threads and locks. For a thread that does jobs from a queue, see worker.h. */
#pragma once
#include "shared/base/nanos.h"

typedef struct Thread Thread;
typedef void ThreadMain(void *context);

/* NULL, with errno set, if there is no thread to be had. */
Thread *thread_start(ThreadMain *run, void *context);
/* Waits for its end, and frees it. Accepts NULL. */
void thread_join(Thread *thread);
/* Lets it run on, to be freed at its end. */
void thread_detach(Thread *thread);

/* A lock, whose holder may also wait for a change in what it guards. */
typedef struct Mutex Mutex;

Mutex *mutex_create(void);
/* Accepts NULL. */
void mutex_destroy(Mutex *mutex);
void mutex_lock(Mutex *mutex);
void mutex_unlock(Mutex *mutex);

#define NO_DEADLINE INT64_MAX

/* Lets go of the lock until mutex_wake, or until clock_now() reaches `until`. It may also return
 * for no reason. */
void mutex_wait(Mutex *mutex, Nanos until);
/* Ends every mutex_wait. */
void mutex_wake(Mutex *mutex);
