/* Where calls of blupi-tool ctl reach the admin. Only Linux has the socket that they come through
 * (control_desk.c), and elsewhere there is never a desk (no_control_desk.c). */
#pragma once
#include "server/admin/admin.h"

typedef struct ControlDesk ControlDesk;
typedef struct CtlServer CtlServer;

/* Borrows the admin. Trouble with the socket is logged. */
ControlDesk *control_desk_open(Admin *admin, const char *data_dir, uint16_t port);
void control_desk_close(ControlDesk *desk);

/* Moves on any call. Never blocks. */
void control_desk_serve(ControlDesk *desk);
/* Whether a caller waits for an answer. */
bool control_desk_is_busy(const ControlDesk *desk);
/* For a loop that waits on it. */
const CtlServer *control_desk_socket(const ControlDesk *desk);
