/* Opens a connection in the background, since looking up a name can take many seconds. */
#pragma once
#include "client/connect/connection.h"

typedef struct Task ConnectTask;

/* Copies the settings' text. `now` is the session's first time, however long the connection takes.
 */
ConnectTask *connect_task_start(const ConnectionSettings *settings, SessionConfig config,
                                Nanos now);
/* False if the connection has failed. `*connection` is NULL until it is through, and belongs to the
 * connection.
 */
bool connect_task_poll(ConnectTask *connecting, Connection **connection, Error *error);
/* Hangs up, without waiting for a lookup. Accepts NULL. */
void connect_task_end(ConnectTask *connecting);
