#include "server/host/ctl_handler.h"

#include <stdlib.h>

#include "server/control/ctl_server.h"
#include "shared/base/memory.h"
#include "shared/platform/clock.h"

struct CtlHandler {
    Admin *admin;
    CtlServer ctl;
    Answer owed; /* To the caller, until its change is on the disk. */
};

CtlHandler *ctl_handler_open(Admin *admin, const char *data_dir, uint16_t port)
{
    CtlHandler *handler = memory_new(1, sizeof *handler);
    handler->admin = admin;
    Error cause;
    if (!ctl_server_open(&handler->ctl, data_dir, port, &cause)) {
        log_write(&server_config(admin->server)->log, LOG_WARNING,
                  "blupi-tool ctl will not work: %s", cause.text);
    }
    return handler;
}

void ctl_handler_close(CtlHandler *handler)
{
    ctl_server_close(&handler->ctl);
    buffer_free(&handler->owed.text);
    free(handler);
}

/* The answer waits for the disk, so that a script can rely on what it has been told. */
void ctl_handler_serve(CtlHandler *handler)
{
    const Nanos now = clock_now();
    Admin *admin = handler->admin;
    Answer *owed = &handler->owed;
    Bytes line;
    if (ctl_server_serve(&handler->ctl, now, &line)) {
        admin_run(admin, FROM_CONTROL_SOCKET, line, owed);
    }
    if (owed->deferred && !admin_collect(admin, FROM_CONTROL_SOCKET, owed)) {
        return;
    }
    if (ctl_handler_is_busy(handler) && !(owed->stored && store_is_saving(admin->store))) {
        admin_finish(admin, owed);
        ctl_server_answer(&handler->ctl, now, owed->failed ? CONTROL_FAILED : CONTROL_DONE,
                          buffer_bytes(&owed->text));
        buffer_free(&owed->text);
        *owed = (Answer){ 0 };
    }
}

bool ctl_handler_is_busy(const CtlHandler *handler)
{
    return handler->ctl.state == CTL_WAITING;
}

const CtlServer *ctl_handler_socket(const CtlHandler *handler)
{
    return &handler->ctl;
}
