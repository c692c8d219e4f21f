#include "server/app/dedicated.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <systemd/sd-daemon.h>

#include "server/app/apply_settings.h"
#include "server/app/json_log.h"
#include "server/editing/draft_folder.h"
#include "shared/base/json.h"
#include "shared/base/memory.h"
#include "shared/platform/storage.h"
#include "shared/transport/joined_transport.h"
#include "shared/transport/secure_transport.h"

/* What the kernel charges for the datagrams of one player that wait through a slow tick or two. */
enum { BUFFER_BYTES_PER_PLAYER = 3 * 1024 };

/* Another server may be upgrading the database, and to start without it is to start with no bans.
 */
enum { FIRST_LOCK_WAIT_MS = 10000 };

static bool open_socket(Dedicated *app, Error *error)
{
    const Settings *settings = app->settings;
    UdpServerConfig config = {
        .address.port = (uint16_t)settings->port,
        .max_players = (uint32_t)(settings->max_players + settings->admin_slots),
        .limit_loopback = settings->max_per_ip > 0,
        .max_per_address = settings->max_per_ip,
    };
    if (!configure_bind(settings, &config.address.host, error)) {
        return false;
    }
    app->transport = app->udp = udp_server_create(&config, error);
    if (!app->udp) {
        return false;
    }
    const int32_t wanted = settings->max_players * BUFFER_BYTES_PER_PLAYER;
    if (udp_server_buffer_size(app->udp) < wanted) {
        log_write(&app->log, LOG_WARNING,
                  "the socket's buffer of %d bytes is too small for %d players: raise it with "
                  "'sysctl net.core.rmem_max=%d'",
                  udp_server_buffer_size(app->udp), settings->max_players, wanted);
    }
    return true;
}

static bool open_web(Dedicated *app, Error *error)
{
    const Settings *settings = app->settings;
    WebServerConfig config = {
        .max_players = (uint32_t)(settings->max_players + settings->admin_slots),
        .gate = udp_server_gate(app->udp),
        .log = app->log,
    };
    app->web = configure_web(settings, &config, error) ? web_server_create(&config, error) : NULL;
    if (!app->web) {
        return false;
    }
    Transport *const doors[] = { app->udp, app->web };
    app->transport = joined_transport_create(doors, COUNT_OF(doors));
    app->monitoring.web = web_server_counters(app->web);
    return true;
}

/* A key with no database beside it means a loss, so a start that will fail must not make one. */
static bool open_encryption(Dedicated *app, Error *error)
{
    Identity identity;
    if (!identity_load(app->settings->data_dir, SERVER_KEY_FILE, &identity, error)) {
        return false;
    }
    app->transport = secure_transport_create(app->transport, SIDE_SERVER, &identity);
    log_write(&app->log, LOG_INFO, "the server's key fingerprint is %s",
              key_to_text(identity.public_key.bytes).text);
    return true;
}

/* Scripts wait for this line on standard output, even from a quiet server. A log that is kept
 * elsewhere needs it too, and one in JSON must not have a plain line among its own. */
static void announce(const Dedicated *app)
{
    const AddressText address = address_to_text(udp_server_address(app->udp));
    struct stat out;
    struct stat log;
    const bool together = fstat(fileno(stdout), &out) == 0 && fstat(fileno(stderr), &log) == 0 &&
                          out.st_dev == log.st_dev && out.st_ino == log.st_ino;
    if (together && app->settings->log_format == LOG_AS_JSON) {
        log_write(&(Log){ .stream = app->log.stream, .least = LOG_INFO }, LOG_INFO,
                  "listening on %s", address.text);
        return;
    }
    if (!together) {
        log_write(&app->log, LOG_INFO, "listening on %s", address.text);
    }
    printf("listening on %s\n", address.text);
    fflush(stdout);
}

/* Such as one that `world` went on to before a crash. */
static void mention_other_drafts(const Dedicated *app)
{
    const BuildStatus *status = server_build_status(host_server(app->host));
    const DraftList list = drafts_list(app->settings->data_dir);
    for (uint32_t i = 0; i < list.count; i++) {
        if (list.items[i].unsaved && strcmp(list.items[i].name, status->draft) != 0) {
            log_write(&app->log, LOG_INFO, "there is unsaved work on %s too, in the draft %s",
                      list.items[i].source.text, list.items[i].name);
        }
    }
    free(list.items);
}

static bool open_host(Dedicated *app, Error *error)
{
    const Settings *settings = app->settings;
    app->reload = (SettingsReload){ settings, app->argc, app->argv, .udp = app->udp };
    HostConfig config = {
        .game = server_default_config(),
        .rotation = &app->rotation,
        .data_dir = settings->data_dir,
        .port = udp_server_address(app->udp).port,
        .replay_budget = settings->replay_budget,
        .lock_wait_ms = FIRST_LOCK_WAIT_MS,
        .reload = settings_reload_steps(&app->reload),
        .building = settings->mode == HOST_MODE_BUILD,
    };
    ServerConfig *game = &config.game;
    game->recorder = app->recorder = app->replay ? replay_writer_recorder(app->replay) : NULL;
    game->transport = app->transport;
    game->log = app->log;
    game->admin_slots = (uint32_t)settings->admin_slots;
    game->max_players = (uint32_t)settings->max_players + game->admin_slots;
    configure_server(game, settings, NULL);
    app->host = host_open(&config, error);
    if (!app->host) {
        return false;
    }
    if (config.building) {
        mention_other_drafts(app);
    }
    app->reload.admin = host_admin(app->host);
    configure_admin(host_admin(app->host), settings, NULL);
    udp_server_answer_queries(app->udp, (QuerySource){ server_describe, host_server(app->host) });
    return true;
}

/* As fopen, which at a pipe with no reader would wait, deaf to signals. That is ENXIO here. */
static FILE *open_stats(const char *path)
{
    const int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NONBLOCK, 0666);
    return file < 0 ? NULL : fdopen(file, "w");
}

bool dedicated_open(Dedicated *app, Error *error)
{
    const Settings *settings = app->settings;
    app->console = console_open();
    app->signals = signals_open(); /* Before any thread, so that each inherits the mask. */
    signal(SIGXFSZ, SIG_IGN);      /* A limit on file size is then one more kind of full disk. */
    app->log.stream = settings->log_format == LOG_AS_JSON ? json_log_open(stderr) : stderr;
    app->log.least = settings->quiet ? LOG_WARNING : LOG_INFO;
    configure_warn_of_loss(settings, &app->log);
    if (!configure_worlds(settings, &app->rotation, error) || !open_socket(app, error)) {
        return false;
    }
    settings_warn(settings, &app->log);
    rotation_warn(&app->rotation, &app->log);
    /* Every port before any file: a server that already has the port may be writing that file. */
    app->monitoring = (Monitoring){ .udp = app->udp, .shared_metrics = SHARED_METRICS_INITIALIZER };
    Path folder; /* Made now, as the outputs may be in it. */
    if (!monitoring_listen(&app->monitoring, settings->metrics, &app->log, error) ||
        (settings->web && !open_web(app, error)) ||
        !storage_path(settings->data_dir, "", &folder, error) ||
        !configure_outputs(settings, error)) {
        return false;
    }
    /* Opened now, so that a bad path is not found only when the figures are about to be lost. */
    app->stats_file = settings->stats_json ? open_stats(settings->stats_json) : NULL;
    if (settings->stats_json && !app->stats_file && !storage_is_full(errno) && errno != ENXIO) {
        return FAIL(error, "cannot write %s: %s", settings->stats_json, strerror(errno));
    }
    const bool chosen = settings->record_budget > 0;
    const RecordBudget budget = { (int64_t)(chosen ? settings->record_budget : RECORD_BUDGET_MIB)
                                      << 20,
                                  chosen };
    app->replay =
        settings->record ? replay_writer_open(settings->record, budget, app->log, error) : NULL;
    if ((settings->record && !app->replay) || !open_encryption(app, error) ||
        !open_host(app, error) ||
        !monitoring_start(&app->monitoring, host_admin(app->host), error)) {
        return false;
    }
    if (app->web) {
        app->link = web_announce(app->web, &app->log);
        host_admin(app->host)->web_link = app->link.text;
    }
    announce(app);
    sd_notify(0, "READY=1");
    return true;
}

bool dedicated_write_stats(Dedicated *app, Error *error)
{
    const char *path = app->settings->stats_json;
    if (!path) {
        return true;
    }
    /* At the start the disk may have been full, or a pipe without its reader. */
    app->stats_file = app->stats_file ? app->stats_file : open_stats(path);
    if (!app->stats_file) {
        return FAIL(error, "cannot write %s: %s", path,
                    errno == ENXIO ? "it has no reader" : strerror(errno));
    }
    const ServerStats stats = server_stats(host_server(app->host));
    json_write_line(json_pack("{sI sI sI sf sf}", "ticks", (json_int_t)stats.ticks, "late_ticks",
                              (json_int_t)stats.late_ticks, "peak_players",
                              (json_int_t)stats.peak_players, "tick_ms_p50",
                              tick_times_percentile(&app->times, 50), "tick_ms_p99",
                              tick_times_percentile(&app->times, 99)),
                    app->stats_file);
    return results_flush(app->stats_file, error);
}

void dedicated_close(Dedicated *app)
{
    if (app->stats_file) {
        fclose(app->stats_file);
    }
    host_close(app->host);
    recorder_destroy(app->recorder);
    replay_writer_close(app->replay);
    transport_destroy(app->transport);
    monitoring_close(&app->monitoring); /* Last, as Agones may end the pod as soon as it hears. */
    settings_reload_free(&app->reload);
    rotation_free(&app->rotation);
    signals_close(app->signals);
    if (app->log.stream != stderr) {
        fclose(app->log.stream);
    }
}
