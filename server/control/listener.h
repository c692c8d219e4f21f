/* The server's end of its control socket. It serves one caller at a time, and never blocks. */
#pragma once
#include <poll.h>

#include "server/control/command_size.h"
#include "server/control/sockets.h"
#include "shared/base/clock.h"

enum { CONTROL_CALL_SECONDS = 5 }; /* To ask, and again to listen. */

typedef enum { CALL_NONE, CALL_ASKING, CALL_WAITING, CALL_LISTENING } CallState;

/* All zero is a listener that is closed, and does nothing. */
typedef struct Listener {
    SocketFolder folder;
    SocketName name;
    int file;
    CallState state;
    int caller;
    Nanos deadline;
    uint8_t line[COMMAND_LINE_BYTES];
    size_t line_size;
    Buffer reply;
    size_t sent;
} Listener;

bool listener_open(Listener *listener, const char *data_dir, uint16_t port, Error *error);
void listener_close(Listener *listener);

/* What to wait for. */
struct pollfd listener_file(const Listener *listener);
/* Moves the call on. True when a line has come, which is then owed a listener_answer. */
bool listener_serve(Listener *listener, Nanos now, Bytes *line);
void listener_answer(Listener *listener, Nanos now, ControlVerdict verdict, Bytes text);
