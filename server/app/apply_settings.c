#include "server/app/apply_settings.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "server/app/monitoring.h"
#include "server/app/web_settings.h"
#include "server/store/inspection.h"
#include "shared/base/memory.h"
#include "shared/base/unicode_text.h"
#include "shared/formats/shipped_worlds.h"
#include "shared/platform/storage.h"
#include "shared/replay/recording_series.h"
#include "shared/transport/udp/name_lookup.h"

static bool differ(const char *a, const char *b)
{
    return strcmp(a ? a : "", b ? b : "") != 0;
}

static bool lists_differ(const Words *a, const Words *b)
{
    bool different = a->count != b->count;
    for (size_t i = 0; !different && i < a->count; i++) {
        different = differ(a->items[i], b->items[i]);
    }
    return different;
}

void configure_server(ServerConfig *config, const Settings *settings, const Settings *before)
{
    if ((!before || before->mode != settings->mode) && settings->mode != HOST_MODE_BUILD) {
        config->mode = (Mode)settings->mode;
    }
    if (!before || before->builders != settings->builders) {
        config->builders = (Builders)settings->builders;
    }
    config->name = settings->name;
    config->password = settings->password;
    config->movement = (ProfileId)settings->movement;
    config->limit_loopback = settings->max_per_ip > 0;
    config->max_per_address = config->limit_loopback ? (uint32_t)settings->max_per_ip
                                                     : server_default_config().max_per_address;
    config->time_limit = settings->time_limit;
    config->idle_limit = settings->idle_limit;
    Error checked_before;
    settings_split_votes(settings->votes, &config->votes, &checked_before);
    config->query_names = settings->query_names;
}

void configure_admin(Admin *admin, const Settings *settings, const Settings *before)
{
    if (!before || differ(before->motd, settings->motd)) {
        text_clean_string(admin->motd, sizeof admin->motd, settings->motd ? settings->motd : "");
    }
    admin->allow_list = settings->allow_list;
}

void configure_name_fixed(const Settings *started, const Settings *fresh, const Log *log,
                          Answer *answer)
{
    const struct {
        const char *key;
        bool changed;
    } fixed[] = {
        { "mode", (started->mode == HOST_MODE_BUILD) != (fresh->mode == HOST_MODE_BUILD) },
        { "bind", differ(started->bind, fresh->bind) },
        { "port", started->port != fresh->port },
        { "max-players", started->max_players != fresh->max_players },
        { "admin-slots", started->admin_slots != fresh->admin_slots },
        { "data-dir", differ(started->data_dir, fresh->data_dir) },
        { "metrics", differ(started->metrics, fresh->metrics) },
        { "web", differ(started->web, fresh->web) },
        { "web-root", differ(started->web_root, fresh->web_root) },
        { "web-proxy", lists_differ(&started->web_proxies, &fresh->web_proxies) },
        { "record", differ(started->record, fresh->record) },
        { "record-budget", started->record_budget != fresh->record_budget },
        { "replay-budget", started->replay_budget != fresh->replay_budget },
        { "stats-json", differ(started->stats_json, fresh->stats_json) },
        { "log-format", started->log_format != fresh->log_format },
        { "quiet", started->quiet != fresh->quiet },
    };
    for (size_t i = 0; i < COUNT_OF(fixed); i++) {
        if (fixed[i].changed) {
            log_write(log, LOG_WARNING, "the new %s needs a restart", fixed[i].key);
            answer_line(answer, "warning: the new %s needs a restart", fixed[i].key);
        }
    }
}

static bool blame(const Settings *settings, uint32_t line, Error *error)
{
    return line != 0 && FAIL(error, "%s:%u: %s", settings->config, line, error->text);
}

/* A file or a shipped world of that name comes first, so that no save changes what it means. */
static const char *find_world(const Settings *settings, const char *name, Path *saved)
{
    Error none;
    return !file_exists(name) && !shipped_world_find(name, saved, &none) &&
                   library_find(settings->data_dir, name, saved)
               ? saved->text
               : name;
}

static bool load_worlds(const Settings *settings, Rotation *rotation, Error *error)
{
    Words sources = settings->worlds;
    Path *paths = memory_new(MAX_WORDS, sizeof *paths);
    for (size_t i = 0; i < sources.count; i++) {
        sources.items[i] = find_world(settings, sources.items[i], &paths[i]);
    }
    if (sources.count == 0 && settings->mode == HOST_MODE_BUILD) {
        paths[0] = path_of_asset("templates/plot.world");
        sources = (Words){ { paths[0].text }, 1 };
    }
    const bool loaded = rotation_load(rotation, &sources, error);
    free(paths);
    return loaded;
}

bool configure_worlds(const Settings *settings, Rotation *rotation, Error *error)
{
    if (settings->campaign) {
        return rotation_load_campaign(rotation, settings->campaign, NULL, error) ||
               blame(settings, settings->lines[LATE_CAMPAIGN], error);
    }
    return load_worlds(settings, rotation, error) ||
           (rotation->count < MAX_WORDS &&
            blame(settings, settings->world_lines[rotation->count], error));
}

bool configure_bind(const Settings *settings, uint32_t *host, Error *error)
{
    HostAndPort parts;
    bool has_port = false;
    const bool good =
        address_read(settings->bind, &parts, &has_port, error) &&
        (!has_port ||
         FAIL(error, "write only '%s', and give the port as the setting 'port'", parts.host)) &&
        address_resolve(parts.host, host, error);
    if (!good) {
        error_set(error, "bind: %s", error->text);
    }
    return good || blame(settings, settings->lines[LATE_BIND], error);
}

/* A data folder that is not there yet is made at the start. */
static bool check_data_folder(const Settings *settings, Error *error)
{
    Path folder;
    if (!storage_folder(settings->data_dir, FOLDER_DATA, &folder, error)) {
        return false;
    }
    if (access(folder.text, X_OK) != 0 && errno != ENOENT) {
        return FAIL(error, "cannot use the folder %s: %s (--data-dir chooses another)", folder.text,
                    strerror(errno));
    }
    Path key;
    Identity identity;
    snprintf(key.text, sizeof key.text, "%.4000s" SERVER_KEY_FILE, folder.text);
    return !file_exists(key.text) ||
           identity_load(settings->data_dir, SERVER_KEY_FILE, &identity, error);
}

static Path in_data_folder(const Settings *settings, const char *name)
{
    Path path = { "" };
    Error ignored; /* It is reported when the folder is used. */
    storage_folder(settings->data_dir, FOLDER_DATA, &path, &ignored);
    const size_t used = strlen(path.text);
    snprintf(path.text + used, sizeof path.text - used, "%s", name);
    return path;
}

void configure_warn_of_loss(const Settings *settings, const Log *log)
{
    /* A pod is given its key, and starts with nothing else. */
    const bool keyed = file_exists(in_data_folder(settings, SERVER_KEY_FILE).text);
    inspection_warn_of_loss(in_data_folder(settings, DATABASE_FILE).text,
                            keyed && !monitoring_is_under_agones(), log);
}

static bool check_output(const char *path, const Path *data_folder, Error *error)
{
    if (!path || access(path, W_OK) == 0) {
        return true;
    }
    const char *slash = strrchr(path, '/');
    Path folder;
    snprintf(folder.text, sizeof folder.text, "%.*s", slash ? (int)(slash + 1 - path) : 0, path);
    const bool possible = access(slash ? folder.text : ".", W_OK) == 0 ||
                          (errno == ENOENT && !differ(folder.text, data_folder->text));
    return possible || FAIL(error, "cannot write %s: %s", path, strerror(errno));
}

bool configure_outputs(const Settings *settings, Error *error)
{
    Path folder;
    const uint32_t *lines = settings->lines;
    return storage_folder(settings->data_dir, FOLDER_DATA, &folder, error) &&
           ((check_output(settings->record, &folder, error) &&
             (!settings->record || series_check(settings->record, error))) ||
            blame(settings, lines[LATE_RECORD], error)) &&
           (check_output(settings->stats_json, &folder, error) ||
            blame(settings, lines[LATE_STATS_JSON], error));
}

bool configure_check(const Settings *settings, Error *error)
{
    const Log log = { .stream = stderr, .least = LOG_WARNING };
    Rotation worlds;
    Address address;
    const bool good =
        configure_worlds(settings, &worlds, error) &&
        configure_bind(settings, &address.host, error) &&
        (check_data_folder(settings, error) ||
         blame(settings, settings->lines[LATE_DATA_DIR], error)) &&
        configure_outputs(settings, error) &&
        (!settings->metrics || monitoring_find_address(settings->metrics, &address, error)) &&
        (!settings->web || configure_web(settings, &(WebServerConfig){ .root = NULL }, error)) &&
        inspection_passes(in_data_folder(settings, DATABASE_FILE).text, &log, error);
    configure_warn_of_loss(settings, &log);
    settings_warn(settings, &log);
    rotation_warn(&worlds, &log);
    rotation_free(&worlds);
    return good;
}
