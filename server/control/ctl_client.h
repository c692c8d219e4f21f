/* The other end of a server's control socket, for blupi-tool ctl. */
#pragma once
#include "server/control/ctl_sockets.h"

typedef struct CtlRequest {
    const char *data_dir; /* As for storage_path. */
    uint16_t port;        /* Which server is meant. 0 will do if there is only one. */
    Bytes line;           /* With its newline. */
} CtlRequest;

/* Waits for the reply, which is a ControlVerdict and then text. The caller frees it either way. */
bool ctl_send(const CtlRequest *call, Buffer *reply, Error *error);
