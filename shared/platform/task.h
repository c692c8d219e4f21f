/* Work that may block, such as looking up a name or reading files, done on a thread of its own. It
 * cannot be interrupted, so whoever loses interest walks away, and the thread clears up after. */
#pragma once
#include <stdbool.h>

typedef struct Task Task;
typedef void TaskStep(void *data);

/* Owns `data`: runs `work` on it now, and `release` once that is done and the task dropped. */
Task *task_start(TaskStep *work, TaskStep *release, void *data);
/* The data, or NULL while the work goes on. */
void *task_result(Task *task);
/* Never waits. Accepts NULL. */
void task_drop(Task *task);
