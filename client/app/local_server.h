/* A server of our own on loopback, so that playing alone is the same game as playing online. */
#pragma once
#include <sys/types.h>

#include "shared/base/error.h"

/* Each is passed on as the flag of its name, unless it is NULL. */
typedef struct LocalServerConfig {
    const char *world;
    const char *mode;
    const char *movement;
    const char *data_dir;
} LocalServerConfig;

/* All zero is no server. */
typedef struct LocalServer {
    pid_t process;
    int output; /* Its standard output, kept open so that a later write does not kill it. */
    char address[64];
} LocalServer;

/* Starts it and waits until it listens. Call from the main thread, before there are others: the
 * kernel ends the server when this thread ends, in whatever way. */
bool local_server_start(LocalServer *server, const LocalServerConfig *config, Error *error);
/* False, with the cause, if there was a server and it has ended. */
bool local_server_check(LocalServer *server, Error *error);
void local_server_stop(LocalServer *server);
