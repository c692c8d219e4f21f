#include "shared/platform/task.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/platform/thread.h"

struct Task {
    TaskStep *work;
    TaskStep *release;
    void *data;
    atomic_int holders; /* The thread and the caller. The last to let go frees it. */
};

void task_drop(Task *task)
{
    if (task && atomic_fetch_sub(&task->holders, 1) == 1) {
        task->release(task->data);
        free(task);
    }
}

static void run(void *context)
{
    Task *task = context;
    task->work(task->data);
    task_drop(task);
}

Task *task_start(TaskStep *work, TaskStep *release, void *data)
{
    Task *task = memory_new(1, sizeof *task);
    *task = (Task){ work, release, data, 2 };
    Thread *thread = thread_start(run, task);
    if (thread) {
        thread_detach(thread);
    } else {
        work(data); /* Better a wait than a failure. */
        task->holders = 1;
    }
    return task;
}

void *task_result(Task *task)
{
    return atomic_load(&task->holders) == 1 ? task->data : NULL;
}
