/* For the systems that have no blupi-tool to call. */
#include "server/host/ctl_handler.h"

CtlHandler *ctl_handler_open(Admin *admin, const char *data_dir, uint16_t port)
{
    (void)admin, (void)data_dir, (void)port;
    return NULL;
}

void ctl_handler_close(CtlHandler *handler)
{
    (void)handler;
}

void ctl_handler_serve(CtlHandler *handler)
{
    (void)handler;
}

bool ctl_handler_is_busy(const CtlHandler *handler)
{
    (void)handler;
    return false;
}

const CtlServer *ctl_handler_socket(const CtlHandler *handler)
{
    (void)handler;
    return NULL;
}
