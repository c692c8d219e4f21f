/* The server's end of its control socket. It serves one caller at a time, and never blocks. */
#pragma once
#include <poll.h>

#include "server/control/command_size.h"
#include "server/control/ctl_sockets.h"
#include "shared/base/nanos.h"

enum { CONTROL_CALL_SECONDS = 5 }; /* To ask, and again to listen. */

typedef enum { CTL_NONE, CTL_ASKING, CTL_WAITING, CTL_ANSWERING } CtlState;

/* All zero is a control socket that is closed, and does nothing. */
typedef struct CtlServer {
    SocketFolder folder;
    SocketName name;
    int file;
    CtlState state;
    int caller;
    Nanos deadline;
    uint8_t line[COMMAND_LINE_BYTES];
    size_t line_size;
    Buffer reply;
    size_t sent;
} CtlServer;

bool ctl_server_open(CtlServer *ctl, const char *data_dir, uint16_t port, Error *error);
void ctl_server_close(CtlServer *ctl);

/* What to wait for. */
struct pollfd ctl_server_file(const CtlServer *ctl);
/* Moves the call on. True when a line has come, which is then owed a ctl_server_answer. */
bool ctl_server_serve(CtlServer *ctl, Nanos now, Bytes *line);
void ctl_server_answer(CtlServer *ctl, Nanos now, ControlVerdict verdict, Bytes text);
