#include "client/app/call.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/errand.h"
#include "shared/base/memory.h"

enum { TEXTS = 6 };

typedef struct Task {
    ConnectionSettings settings;
    Buffer texts[TEXTS]; /* What the settings point to. */
    SessionConfig config;
    Nanos now;
    Connection *connection;
    Error error;
} Task;

static void connect_task(void *context)
{
    Task *task = context;
    task->connection = connection_open(&task->settings, task->config, task->now, &task->error);
}

static void free_task(void *context)
{
    Task *task = context;
    connection_close(task->connection);
    for (int32_t i = 0; i < TEXTS; i++) {
        buffer_free(&task->texts[i]);
    }
    free(task);
}

Call *call_start(const ConnectionSettings *settings, SessionConfig config, Nanos now)
{
    Task *task = memory_new(1, sizeof *task);
    *task = (Task){ .settings = *settings, .config = config, .now = now };
    ConnectionSettings *copy = &task->settings;
    const char **texts[TEXTS] = { &copy->address,  &copy->name,       &copy->password,
                                  &copy->data_dir, &copy->accept_key, &copy->net_sim };
    for (int32_t i = 0; i < TEXTS; i++) {
        if (*texts[i]) {
            buffer_append(&task->texts[i], *texts[i], strlen(*texts[i]) + 1);
            *texts[i] = (const char *)task->texts[i].data;
        }
    }
    return errand_start(connect_task, free_task, task);
}

bool call_poll(Call *call, Connection **connection, Error *error)
{
    const Task *task = errand_result(call);
    *connection = task ? task->connection : NULL;
    return !task || task->connection || FAIL(error, "%s", task->error.text);
}

void call_end(Call *call)
{
    errand_drop(call);
}
