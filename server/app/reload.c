#include "server/app/reload.h"

#include <stdlib.h>

#include "server/admin/policy.h"
#include "server/app/configure.h"
#include "shared/base/memory.h"
#include "shared/transport/udp/udp_server.h"

typedef struct Reading {
    int argc;
    char *const *argv;
    Settings settings;
    Rotation worlds;
    bool good;
    Error error;
} Reading;

static void read_files(void *attempt)
{
    Reading *reading = attempt;
    reading->good =
        settings_read_again(&reading->settings, reading->argc, reading->argv, &reading->error) &&
        configure_worlds(&reading->settings, &reading->worlds, &reading->error);
}

static void release(void *attempt)
{
    Reading *reading = attempt;
    rotation_free(&reading->worlds);
    settings_free(&reading->settings);
    free(reading);
}

/* A file that is half saved, or the wrong one, unlocks the server as well as one that means to. */
static void warn_of_open_doors(const Settings *before, Settings *fresh)
{
    if (before->password && !fresh->password) {
        warnings_add(&fresh->warnings, "the password is now off");
    }
    if (before->allow_list && !fresh->allow_list) {
        warnings_add(&fresh->warnings, "the allow list is now off");
    }
}

/* Leaves in the reading what it has replaced. */
static void apply(Reload *reload, Reading *reading, const Log *log, Answer *answer)
{
    Admin *admin = reload->admin;
    const Settings *before = reload->has_latest ? &reload->latest : reload->started;
    warn_of_open_doors(before, &reading->settings);
    settings_warn(&reading->settings, log);
    rotation_warn(&reading->worlds, log);
    const Settings fresh = reading->settings;
    ServerConfig config = *server_config(admin->server);
    configure_server(&config, &fresh, before);
    configure_admin(admin, &fresh, before);
    udp_server_limit(reload->udp, config.limit_loopback, fresh.max_per_ip);
    const bool restarted =
        server_reconfigure(admin->server, &config, reload->rotation, &reading->worlds);
    policy_enforce(admin);
    reading->settings = reload->latest;
    reload->latest = fresh;
    reload->has_latest = true;

    const char *outcome = restarted ? "reloaded, and the round restarts" : "reloaded";
    log_write(log, LOG_INFO, "%s", outcome);
    answer_line(answer, "%s", outcome);
    for (uint32_t i = 0; i < fresh.warnings.count; i++) {
        answer_line(answer, "warning: %s", fresh.warnings.items[i]);
    }
    configure_name_fixed(reload->started, &fresh, log, answer);
}

static void conclude(Reload *reload, Reading *reading)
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
    Reading *reading = reload->task ? task_result(reload->task) : NULL;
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
        reading->argc = reload->argc;
        reading->argv = reload->argv;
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
    settings_free(&reload->latest);
}
