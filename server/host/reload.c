#include "server/host/reload.h"

#include <stdlib.h>

#include "server/admin/access_policy.h"
#include "shared/base/memory.h"

typedef struct ReloadJob {
    ReloadHooks steps;
    void *state;
    Rotation worlds;
    bool good;
    Error error;
} ReloadJob;

static void read_files(void *data)
{
    ReloadJob *reading = data;
    reading->good = reading->steps.read(reading->state, &reading->worlds, &reading->error);
}

static void release(void *data)
{
    ReloadJob *reading = data;
    rotation_free(&reading->worlds);
    reading->steps.release(reading->state);
    free(reading);
}

/* Leaves in the reading what it has replaced. */
static void apply(Reload *reload, ReloadJob *reading, const Log *log, Answer *answer)
{
    Server *server = reload->admin->server;
    ServerConfig config = *server_config(server);
    Answer notes = { 0 };
    rotation_warn(&reading->worlds, log);
    if (reload->steps.apply) {
        reload->steps.apply(reload->steps.context, reading->state, &config, &notes);
    }
    const bool restarted = server_reconfigure(server, &config, reload->rotation, &reading->worlds);
    policy_enforce(reload->admin);

    const char *outcome = restarted ? "reloaded, and the round restarts" : "reloaded";
    log_write(log, LOG_INFO, "%s", outcome);
    answer_line(answer, "%s", outcome);
    if (server_build_status(server)->phase != BUILD_OFF) {
        answer_line(answer, "the draft goes on: 'discard' begins it again from its file");
    }
    buffer_append(&answer->text, notes.text.data, notes.text.size);
    buffer_free(&notes.text);
}

static void conclude(Reload *reload, ReloadJob *reading)
{
    const Log log = server_config(reload->admin->server)->log;
    Answer answer = { 0 };
    if (reading->good) {
        apply(reload, reading, &log, &answer);
    } else {
        log_write(&log, LOG_ERROR, "nothing was reloaded: %s", reading->error.text);
        answer_failure(&answer, "nothing was reloaded: %s", reading->error.text);
    }
    admin_reloaded(reload->admin, &answer);
}

void reload_update(Reload *reload)
{
    Admin *admin = reload->admin;
    ReloadJob *reading = reload->task ? task_result(reload->task) : NULL;
    if (reading) {
        /* If it was asked for again meanwhile, what has been read may be out of date. */
        if (!admin->wants_reload) {
            conclude(reload, reading);
        }
        task_drop(reload->task);
        reload->task = NULL;
    }
    if (admin->wants_reload && !reload->task) {
        admin->wants_reload = false;
        reading = memory_new(1, sizeof *reading);
        reading->steps = reload->steps;
        reading->state = reload->steps.begin(reload->steps.context);
        reload->task = task_start(read_files, release, reading);
    }
}

bool reload_is_busy(const Reload *reload)
{
    return reload->task || reload->admin->wants_reload;
}

void reload_close(Reload *reload)
{
    task_drop(reload->task);
}
