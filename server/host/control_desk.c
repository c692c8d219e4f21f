#include "server/host/control_desk.h"

#include <stdlib.h>

#include "server/control/ctl_server.h"
#include "shared/base/memory.h"
#include "shared/platform/clock.h"

struct ControlDesk {
    Admin *admin;
    CtlServer ctl;
    Answer owed; /* To the caller, until its change is on the disk. */
};

ControlDesk *control_desk_open(Admin *admin, const char *data_dir, uint16_t port)
{
    ControlDesk *desk = memory_new(1, sizeof *desk);
    desk->admin = admin;
    Error cause;
    if (!ctl_server_open(&desk->ctl, data_dir, port, &cause)) {
        log_write(&server_config(admin->server)->log, LOG_WARNING,
                  "blupi-tool ctl will not work: %s", cause.text);
    }
    return desk;
}

void control_desk_close(ControlDesk *desk)
{
    ctl_server_close(&desk->ctl);
    buffer_free(&desk->owed.text);
    free(desk);
}

/* The answer waits for the disk, so that a script can rely on what it has been told. */
void control_desk_serve(ControlDesk *desk)
{
    const Nanos now = clock_now();
    Admin *admin = desk->admin;
    Answer *owed = &desk->owed;
    Bytes line;
    if (ctl_server_serve(&desk->ctl, now, &line)) {
        admin_run(admin, FROM_CONTROL_SOCKET, line, owed);
    }
    if (owed->deferred && !admin_collect(admin, FROM_CONTROL_SOCKET, owed)) {
        return;
    }
    if (control_desk_is_busy(desk) && !(owed->stored && store_is_saving(admin->store))) {
        admin_finish(admin, owed);
        ctl_server_answer(&desk->ctl, now, owed->failed ? CONTROL_FAILED : CONTROL_DONE,
                          buffer_bytes(&owed->text));
        buffer_free(&owed->text);
        *owed = (Answer){ 0 };
    }
}

bool control_desk_is_busy(const ControlDesk *desk)
{
    return desk->ctl.state == CTL_WAITING;
}

const CtlServer *control_desk_socket(const ControlDesk *desk)
{
    return &desk->ctl;
}
