#include "server/host/configure.h"

#include <string.h>

#include "server/admin/policy.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

static bool differ(const char *a, const char *b)
{
    return strcmp(a ? a : "", b ? b : "") != 0;
}

void configure_server(ServerConfig *config, const Settings *settings, const Settings *before)
{
    if (!before || before->mode != settings->mode) {
        config->mode = (Mode)settings->mode;
    }
    config->name = settings->name;
    config->password = differ(settings->password, NULL) ? settings->password : NULL;
    config->movement = (ProfileId)settings->movement;
    config->limit_loopback = settings->max_per_ip > 0;
    config->max_per_address = config->limit_loopback ? (uint32_t)settings->max_per_ip
                                                     : server_default_config().max_per_address;
    config->time_limit = settings->time_limit;
    config->query_names = settings->query_names;
}

void configure_admin(Admin *admin, const Settings *settings, const Settings *before)
{
    if (!before || differ(before->motd, settings->motd)) {
        text_clean_string(admin->motd, sizeof admin->motd, settings->motd ? settings->motd : "");
    }
    admin->allow_list = settings->allow_list;
}

static bool blame(const Settings *settings, uint32_t line, Error *error)
{
    return line != 0 && FAIL(error, "%s:%u: %s", settings->config, line, error->text);
}

bool configure_worlds(const Settings *settings, Rotation *rotation, const Log *log, Error *error)
{
    return rotation_load(rotation, &settings->worlds, log, error) ||
           (rotation->count < MAX_WORDS &&
            blame(settings, settings->world_lines[rotation->count], error));
}

bool configure_bind(const Settings *settings, uint32_t *host, Error *error)
{
    return address_resolve(settings->bind, host, error) ||
           blame(settings, settings->bind_line, error);
}

static void name_what_must_wait(const Host *host, const Settings *fresh, Answer *answer)
{
    const Settings *old = host->settings;
    const struct {
        const char *key;
        bool changed;
    } fixed[] = {
        { "bind", differ(old->bind, fresh->bind) },
        { "port", old->port != fresh->port },
        { "max-players", old->max_players != fresh->max_players },
        { "data-dir", differ(old->data_dir, fresh->data_dir) },
        { "metrics", differ(old->metrics, fresh->metrics) },
        { "record", differ(old->record, fresh->record) },
        { "stats-json", differ(old->stats_json, fresh->stats_json) },
        { "log-format", old->log_format != fresh->log_format },
        { "quiet", old->quiet != fresh->quiet },
    };
    for (size_t i = 0; i < COUNT_OF(fixed); i++) {
        if (fixed[i].changed) {
            log_write(&host->log, LOG_WARNING, "the new %s needs a restart", fixed[i].key);
            answer_line(answer, "warning: the new %s needs a restart", fixed[i].key);
        }
    }
}

void configure_reload(void *context, Answer *answer)
{
    Host *host = context;
    Settings fresh;
    Rotation worlds = { 0 };
    Error error;
    if (settings_read_again(&fresh, host->argc, host->argv, &error) &&
        configure_worlds(&fresh, &worlds, &host->log, &error)) {
        ServerConfig config = *server_config(host->server);
        configure_server(&config, &fresh, host->settings);
        configure_admin(&host->admin, &fresh, host->settings);
        const bool restarted = server_reconfigure(host->server, &config, &host->rotation, &worlds);
        policy_enforce(&host->admin);
        const char *outcome = restarted ? "reloaded, and the round restarts" : "reloaded";
        log_write(&host->log, LOG_INFO, "%s", outcome);
        answer_line(answer, "%s", outcome);
        name_what_must_wait(host, &fresh, answer);
        const Settings old = *host->settings;
        *host->settings = fresh;
        fresh = old;
    } else {
        log_write(&host->log, LOG_ERROR, "nothing was reloaded: %s", error.text);
        answer_failure(answer, "nothing was reloaded: %s", error.text);
    }
    rotation_free(&worlds);
    settings_free(&fresh);
}

bool configure_check(const Settings *settings, Error *error)
{
    const Log log = { .stream = stderr, .least = LOG_WARNING };
    Rotation worlds;
    Address address;
    const bool good = configure_worlds(settings, &worlds, &log, error) &&
                      configure_bind(settings, &address.host, error) &&
                      (!differ(settings->metrics, NULL) ||
                       watch_find_address(settings->metrics, &address, error));
    rotation_free(&worlds);
    return good;
}
