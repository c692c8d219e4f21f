#include "client/app/connect_task.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/platform/task.h"

enum { TEXTS = 6 };

typedef struct Attempt {
    ConnectionSettings settings;
    Buffer texts[TEXTS]; /* What the settings point to. */
    SessionConfig config;
    Nanos now;
    Connection *connection;
    Error error;
} Attempt;

static void open_connection(void *context)
{
    Attempt *attempt = context;
    attempt->connection =
        connection_open(&attempt->settings, attempt->config, attempt->now, &attempt->error);
}

static void free_task(void *context)
{
    Attempt *attempt = context;
    connection_close(attempt->connection);
    for (int32_t i = 0; i < TEXTS; i++) {
        buffer_free(&attempt->texts[i]);
    }
    free(attempt);
}

ConnectTask *connect_task_start(const ConnectionSettings *settings, SessionConfig config, Nanos now)
{
    Attempt *attempt = memory_new(1, sizeof *attempt);
    *attempt = (Attempt){ .settings = *settings, .config = config, .now = now };
    ConnectionSettings *copy = &attempt->settings;
    const char **texts[TEXTS] = { &copy->address,  &copy->name,       &copy->password,
                                  &copy->data_dir, &copy->accept_key, &copy->net_sim };
    for (int32_t i = 0; i < TEXTS; i++) {
        if (*texts[i]) {
            buffer_append(&attempt->texts[i], *texts[i], strlen(*texts[i]) + 1);
            *texts[i] = (const char *)attempt->texts[i].data;
        }
    }
    return task_start(open_connection, free_task, attempt);
}

bool connect_task_poll(ConnectTask *connecting, Connection **connection, Error *error)
{
    const Attempt *attempt = task_result(connecting);
    *connection = attempt ? attempt->connection : NULL;
    return !attempt || attempt->connection || FAIL(error, "%s", attempt->error.text);
}

void connect_task_end(ConnectTask *connecting)
{
    task_drop(connecting);
}
