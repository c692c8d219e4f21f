/* For the systems that have no blupi-tool to call. */
#include "server/host/control_desk.h"

ControlDesk *control_desk_open(Admin *admin, const char *data_dir, uint16_t port)
{
    (void)admin, (void)data_dir, (void)port;
    return NULL;
}

void control_desk_close(ControlDesk *desk)
{
    (void)desk;
}

void control_desk_serve(ControlDesk *desk)
{
    (void)desk;
}

bool control_desk_is_busy(const ControlDesk *desk)
{
    (void)desk;
    return false;
}

const CtlServer *control_desk_socket(const ControlDesk *desk)
{
    (void)desk;
    return NULL;
}
