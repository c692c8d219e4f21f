/* A thread with a queue of jobs, for work that a tick must not wait for. A job is any run of bytes:
 * its owner knows where one ends. In a browser, which has no threads, timers take the steps. */
#pragma once
#include <stdbool.h>

#include "shared/base/bytes.h"
#include "shared/platform/thread.h"

/* Does some work on the thread, without the lock, and returns the time for its next call: 0 for at
 * once, or NO_DEADLINE. A post brings that call forward. Once `closing`, NO_DEADLINE is the end. */
typedef Nanos WorkerStep(void *context, bool closing);

typedef struct Worker {
    /* Guards the queue, and whatever else the owner shares with the thread. */
    Mutex *lock;

    /* The rest is private. */
    Thread *thread;
    long timer; /* In its place, in a browser. */
    WorkerStep *step;
    void *context;
    Buffer queue;
    size_t dropped; /* Bytes at its start that no longer count. */
    size_t limit;
    bool stirred; /* Something has happened since the last step began. */
    bool closing;
} Worker;

/* The queue holds `limit` bytes. The worker must not move afterwards. */
void worker_init(Worker *worker, size_t limit);
/* False, with errno set, if there is no thread to be had. It is to be closed either way. */
bool worker_start(Worker *worker, WorkerStep *step, void *context);
/* Waits for the last step, and frees the queue and the lock. */
void worker_close(Worker *worker);

/* The caller of these holds the lock. */

/* Brings the next step forward, as a post does. */
void worker_wake(Worker *worker);

typedef enum { POST_IF_ROOM, POST_ALWAYS } PostMode;

/* Copies the job to the end of the queue, or returns false. Wakes the thread either way. */
bool worker_post(Worker *worker, const void *job, size_t size, PostMode mode);
/* Oldest first. Valid while the lock is held and the queue is unchanged. */
Bytes worker_waiting(const Worker *worker);
/* Removes the oldest `size` bytes. A job that is dropped only when done counts until then. */
void worker_drop(Worker *worker, size_t size);
/* Empties the queue into a buffer, which the caller frees. */
Buffer worker_take_all(Worker *worker);
