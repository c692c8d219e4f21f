/* A server of our own, so that playing alone is the same game as playing online. */
#pragma once
#include <sys/types.h>

#include "shared/base/error.h"
#include "shared/transport/address.h"

/* Each text is passed on as the flag of its name, unless it is NULL. */
typedef struct LocalServerConfig {
    const char *world;
    const char *mode;
    const char *movement;
    const char *data_dir;
    const char *name;
    bool open; /* To every network, and not just to loopback. */
} LocalServerConfig;

/* All zero is no server. */
typedef struct LocalServer {
    pid_t process;
    int console;    /* Its standard input and output. */
    char line[512]; /* What it has written of its latest line. */
    size_t line_size;
    uint16_t port; /* 0 until it listens. */
} LocalServer;

/* Call from the main thread: the kernel ends the server when this thread ends, in whatever way. */
bool local_server_start(LocalServer *server, const LocalServerConfig *config, Error *error);
/* Reads what it has written. False, with the cause, if there was a server and it has ended. */
bool local_server_update(LocalServer *server, Error *error);
/* Freezes or releases its clock. */
void local_server_pause(const LocalServer *server, bool paused);
void local_server_stop(LocalServer *server);
