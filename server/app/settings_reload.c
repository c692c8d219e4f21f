#include "server/app/settings_reload.h"

#include <stdlib.h>

#include "server/app/apply_settings.h"
#include "shared/base/memory.h"
#include "shared/transport/udp/udp_server.h"

typedef struct FreshSettings {
    int argc;
    char *const *argv;
    size_t started_mode;
    Settings settings;
} FreshSettings;

static void *begin(void *context)
{
    const SettingsReload *reload = context;
    FreshSettings *fresh = memory_new(1, sizeof *fresh);
    fresh->argc = reload->argc;
    fresh->argv = reload->argv;
    fresh->started_mode = reload->started->mode;
    return fresh;
}

static bool read_files(void *state, Rotation *worlds, Error *error)
{
    FreshSettings *fresh = state;
    if (!settings_read_again(&fresh->settings, fresh->argc, fresh->argv, error)) {
        return false;
    }
    Settings in_effect = fresh->settings; /* Build mode, with its own default, needs a restart. */
    in_effect.mode = fresh->started_mode;
    return configure_worlds(&in_effect, worlds, error);
}

static void release(void *state)
{
    settings_free(&((FreshSettings *)state)->settings);
    free(state);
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

/* Leaves in the state what it has replaced. */
static void apply(void *context, void *state, ServerConfig *config, Answer *notes)
{
    SettingsReload *reload = context;
    Settings *fresh = &((FreshSettings *)state)->settings;
    const Settings *before = reload->has_latest ? &reload->latest : reload->started;
    warn_of_open_doors(before, fresh);
    settings_warn(fresh, &config->log);
    for (uint32_t i = 0; i < fresh->warnings.count; i++) {
        answer_line(notes, "warning: %s", fresh->warnings.items[i]);
    }
    configure_name_fixed(reload->started, fresh, &config->log, notes);
    configure_server(config, fresh, before);
    configure_admin(reload->admin, fresh, before);
    gate_limit(udp_server_gate(reload->udp), config->limit_loopback, fresh->max_per_ip);

    const Settings replaced = reload->latest;
    reload->latest = *fresh;
    reload->has_latest = true;
    *fresh = replaced;
}

ReloadHooks settings_reload_steps(SettingsReload *reload)
{
    return (ReloadHooks){ reload, begin, read_files, apply, release };
}

void settings_reload_free(SettingsReload *reload)
{
    settings_free(&reload->latest);
}
