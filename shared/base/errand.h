/* Work that may block, such as looking up a name or reading files, done on a thread of its own. It
 * cannot be interrupted, so whoever loses interest walks away, and the thread clears up after. */
#pragma once
#include <stdbool.h>

typedef struct Errand Errand;
typedef void ErrandStep(void *task);

/* Owns `task`: runs `work` on it now, and `release` once that is done and the errand dropped. */
Errand *errand_start(ErrandStep *work, ErrandStep *release, void *task);
/* The task, or NULL while the work goes on. */
void *errand_result(Errand *errand);
/* Never waits. Accepts NULL. */
void errand_drop(Errand *errand);
