/* The other end of a server's control socket, for blupi-tool ctl. */
#pragma once
#include "server/control/ctl_sockets.h"

enum { ANY_PORT = -1 };

typedef struct CtlRequest {
    const char *data_dir; /* As for storage_path. */
    int32_t port;         /* Which server is meant. ANY_PORT will do if there is only one. */
    Bytes line;           /* With its newline. */
} CtlRequest;

/* Waits for the reply, which is a ControlVerdict and then text. The caller frees it either way. */
bool ctl_send(const CtlRequest *call, Buffer *reply, Error *error);
