/* Where calls of blupi-tool ctl reach the admin. Only Linux has the socket that they come through
 * (ctl_handler.c), and elsewhere there is never a handler (no_ctl_handler.c). */
#pragma once
#include "server/admin/admin.h"

typedef struct CtlHandler CtlHandler;
typedef struct CtlServer CtlServer;

/* Borrows the admin. Trouble with the socket is logged. */
CtlHandler *ctl_handler_open(Admin *admin, const char *data_dir, uint16_t port);
void ctl_handler_close(CtlHandler *handler);

/* Moves on any call. Never blocks. */
void ctl_handler_serve(CtlHandler *handler);
/* Whether a caller waits for an answer. */
bool ctl_handler_is_busy(const CtlHandler *handler);
/* For a loop that waits on it. */
const CtlServer *ctl_handler_socket(const CtlHandler *handler);
