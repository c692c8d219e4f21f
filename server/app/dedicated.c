#include "server/app/dedicated.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <systemd/sd-daemon.h>
#include <time.h>

#include "server/app/configure.h"
#include "server/app/json_log.h"
#include "shared/base/json.h"
#include "shared/platform/storage.h"
#include "shared/transport/secure_transport.h"

/* What the kernel charges for the datagrams of one player that wait through a slow tick or two. */
enum { BUFFER_BYTES_PER_PLAYER = 3 * 1024 };

static bool open_transport(Dedicated *host, Error *error)
{
    const Settings *settings = host->settings;
    UdpServerConfig config = {
        .address.port = (uint16_t)settings->port,
        .max_players = (uint32_t)(settings->max_players + settings->admin_slots),
        .limit_loopback = settings->max_per_ip > 0,
        .max_per_address = settings->max_per_ip,
    };
    Identity identity;
    if (!configure_bind(settings, &config.address.host, error) ||
        !identity_load(settings->data_dir, SERVER_KEY_FILE, &identity, error)) {
        return false;
    }
    host->udp = udp_server_create(&config, error);
    if (!host->udp) {
        return false;
    }
    host->transport = secure_transport_create(host->udp, SIDE_SERVER, &identity);
    log_write(&host->log, LOG_INFO, "the server's key fingerprint is %s",
              key_to_text(identity.public_key.bytes).text);
    const int32_t wanted = settings->max_players * BUFFER_BYTES_PER_PLAYER;
    if (udp_server_buffer_size(host->udp) < wanted) {
        log_write(&host->log, LOG_WARNING,
                  "the socket's buffer of %d bytes is too small for %d players: raise it with "
                  "'sysctl net.core.rmem_max=%d'",
                  udp_server_buffer_size(host->udp), settings->max_players, wanted);
    }
    return true;
}

/* Scripts wait for this line on standard output, even from a quiet server. A log that is kept
 * elsewhere needs it too, and one in JSON must not have a plain line among its own. */
static void announce(const Dedicated *host)
{
    const AddressText address = address_to_text(udp_server_address(host->udp));
    struct stat out;
    struct stat log;
    const bool together = fstat(fileno(stdout), &out) == 0 && fstat(fileno(stderr), &log) == 0 &&
                          out.st_dev == log.st_dev && out.st_ino == log.st_ino;
    if (together && host->settings->log_format == LOG_AS_JSON) {
        log_write(&(Log){ .stream = host->log.stream, .least = LOG_INFO }, LOG_INFO,
                  "listening on %s", address.text);
        return;
    }
    if (!together) {
        log_write(&host->log, LOG_INFO, "listening on %s", address.text);
    }
    printf("listening on %s\n", address.text);
    fflush(stdout);
}

/* Neither the database nor the control socket is worth refusing to start for. */
static bool open_database(Dedicated *host, Error *error)
{
    const char *data_dir = host->settings->data_dir;
    ArchiveConfig config = { .budget = (int64_t)host->settings->replay_budget << 20,
                             .log = host->log };
    if (!storage_path(data_dir, DATABASE_FILE, &config.database, error) ||
        !storage_path(data_dir, "replays", &config.exports, error)) {
        return false;
    }
    host->store = store_open(config.database.text, host->log);
    config.doubts = store_doubts(host->store);
    host->archive = archive_open(&config);
    return true;
}

static void open_admin(Dedicated *host, Error *error)
{
    const char *data_dir = host->settings->data_dir;
    host->admin = (Admin){ .server = host->server, .store = host->store };
    host->reload = (Reload){ .started = host->settings,
                             .argc = host->argc,
                             .argv = host->argv,
                             .admin = &host->admin,
                             .udp = host->udp,
                             .rotation = &host->rotation };
    configure_admin(&host->admin, host->settings, NULL);
    admin_start(&host->admin, time(NULL));
    if (!ctl_server_open(&host->ctl, data_dir, udp_server_address(host->udp).port, error)) {
        log_write(&host->log, LOG_WARNING, "blupi-tool ctl will not work: %s", error->text);
    }
}

bool dedicated_open(Dedicated *host, Error *error)
{
    const Settings *settings = host->settings;
    host->console = console_open();
    host->signals = signals_open(); /* Before any thread, so that each inherits the mask. */
    signal(SIGXFSZ, SIG_IGN);       /* A limit on file size is then one more kind of full disk. */
    host->log.stream = settings->log_format == LOG_AS_JSON ? json_log_open(stderr) : stderr;
    host->log.least = settings->quiet ? LOG_WARNING : LOG_INFO;
    configure_warn_of_loss(settings, &host->log);
    if (!configure_worlds(settings, &host->rotation, error) || !open_transport(host, error)) {
        return false;
    }
    settings_warn(settings, &host->log);
    rotation_warn(&host->rotation, &host->log);
    /* Every port before any file: a server that already has the port may be writing that file. */
    host->monitoring = (Monitoring){ .udp = host->udp,
                                     .admin = &host->admin,
                                     .shared_metrics = SHARED_METRICS_INITIALIZER };
    if (!monitoring_listen(&host->monitoring, settings->metrics, &host->log, error) ||
        !configure_outputs(settings, error)) {
        return false;
    }
    /* Opened now, so that a bad path is not found only when the figures are about to be lost. */
    host->stats_file = settings->stats_json ? fopen(settings->stats_json, "w") : NULL;
    if (settings->stats_json && !host->stats_file && !storage_is_full(errno)) {
        return FAIL(error, "cannot write %s: %s", settings->stats_json, strerror(errno));
    }
    const bool chosen = settings->record_budget > 0;
    const RecordBudget budget = { (int64_t)(chosen ? settings->record_budget : RECORD_BUDGET_MIB)
                                      << 20,
                                  chosen };
    host->replay =
        settings->record ? replay_file_open(settings->record, budget, host->log, error) : NULL;
    if ((settings->record && !host->replay) || !open_database(host, error)) {
        return false;
    }
    ServerConfig config = server_default_config();
    config.recorder = host->recorder = host->replay ? replay_file_recorder(host->replay) : NULL;
    config.archive = host->archive;
    config.transport = host->transport;
    config.rotation = &host->rotation;
    config.log = host->log;
    config.admin_slots = (uint32_t)settings->admin_slots;
    config.max_players = (uint32_t)settings->max_players + config.admin_slots;
    configure_server(&config, settings, NULL);
    host->server = server_create(&config);
    udp_server_answer_queries(host->udp, (QuerySource){ server_describe, host->server });
    open_admin(host, error);
    if (!monitoring_start(&host->monitoring, host->server, error)) {
        return false;
    }
    announce(host);
    sd_notify(0, "READY=1");
    return true;
}

bool dedicated_write_stats(Dedicated *host, Error *error)
{
    const char *path = host->settings->stats_json;
    if (!path) {
        return true;
    }
    host->stats_file = host->stats_file ? host->stats_file : fopen(path, "w"); /* It was full. */
    if (!host->stats_file) {
        return FAIL(error, "cannot write %s: %s", path, strerror(errno));
    }
    const ServerStats stats = server_stats(host->server);
    json_write_line(json_pack("{sI sI sI sf sf}", "ticks", (json_int_t)stats.ticks, "late_ticks",
                              (json_int_t)stats.late_ticks, "peak_players",
                              (json_int_t)stats.peak_players, "tick_ms_p50",
                              tick_times_percentile(&host->times, 50), "tick_ms_p99",
                              tick_times_percentile(&host->times, 99)),
                    host->stats_file);
    return results_flush(host->stats_file, error);
}

void dedicated_close(Dedicated *host)
{
    if (host->stats_file) {
        fclose(host->stats_file);
    }
    ctl_server_close(&host->ctl);
    buffer_free(&host->owed.text);
    admin_stop(&host->admin);
    /* Those still in their handshake must hear of a restart too, to wait for it. */
    for (uint32_t peer = 0; host->admin.stopping && peer < host->transport->peer_count; peer++) {
        host->transport->ops->close(host->transport, (PeerId)peer, host->admin.parting.farewell);
    }
    server_destroy(host->server);
    recorder_destroy(host->recorder);
    replay_file_close(host->replay);
    transport_destroy(host->transport);
    archive_close(host->archive);
    store_close(host->store);
    monitoring_close(&host->monitoring); /* Last, as Agones may end the pod as soon as it hears. */
    reload_close(&host->reload);
    rotation_free(&host->rotation);
    signals_close(host->signals);
    if (host->log.stream != stderr) {
        fclose(host->log.stream);
    }
}
