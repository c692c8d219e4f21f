#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>

#include "server/host/console.h"
#include "server/server.h"
#include "server/settings.h"
#include "server/tick_times.h"
#include "shared/base/json.h"
#include "shared/base/signals.h"
#include "shared/base/text.h"
#include "shared/net/secure_transport.h"
#include "shared/net/udp_server.h"

/* What the kernel charges for the datagrams of one player that wait through a slow tick or two. */
enum { BUFFER_BYTES_PER_PLAYER = 3 * 1024 };

typedef struct Host {
    const Settings *settings;
    Log log;
    Signals signals;
    Rotation rotation;
    Transport *udp; /* Owned by `transport`. */
    Transport *transport;
    Server *server;
    FILE *stats_file;
    TickTimes times;
    Console console;
    Nanos paused_at; /* Or 0. */
    Nanos time_paused;
} Host;

static bool open_transport(Host *host, Error *error)
{
    const Settings *settings = host->settings;
    UdpServerConfig config = {
        .address.port = (uint16_t)settings->port,
        .max_players = (uint32_t)settings->max_players,
        .limit_loopback = settings->max_per_ip > 0,
    };
    Identity identity;
    if (!address_resolve(settings->bind, &config.address.host, error) ||
        !identity_load(settings->data_dir, "server.key", &identity, error)) {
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

/* Scripts wait for this line on standard output. A log that is kept elsewhere needs it too. */
static void announce(const Host *host)
{
    const AddressText address = address_to_text(udp_server_address(host->udp));
    struct stat out;
    struct stat log;
    if (fstat(fileno(stdout), &out) != 0 || fstat(fileno(stderr), &log) != 0 ||
        out.st_dev != log.st_dev || out.st_ino != log.st_ino) {
        log_write(&host->log, LOG_INFO, "listening on %s", address.text);
    }
    printf("listening on %s\n", address.text);
    fflush(stdout);
}

static bool start(Host *host, Error *error)
{
    const Settings *settings = host->settings;
    if (!rotation_load(&host->rotation, &settings->worlds, &host->log, error) ||
        !open_transport(host, error)) {
        return false;
    }
    /* Opened now, so that a bad path is not found only when the figures are about to be lost. */
    host->stats_file = settings->stats_json ? fopen(settings->stats_json, "w") : NULL;
    if (settings->stats_json && !host->stats_file) {
        return FAIL(error, "cannot write %s: %s", settings->stats_json, strerror(errno));
    }
    ServerConfig config = server_default_config();
    config.transport = host->transport;
    config.rotation = &host->rotation;
    config.name = settings->name;
    config.password = settings->password && settings->password[0] ? settings->password : NULL;
    config.log = host->log;
    config.mode = (Mode)settings->mode;
    config.movement = (ProfileId)settings->movement;
    config.max_players = (uint32_t)settings->max_players;
    config.limit_loopback = settings->max_per_ip > 0;
    config.max_per_address =
        config.limit_loopback ? (uint32_t)settings->max_per_ip : config.max_per_address;
    config.time_limit = settings->time_limit;
    config.query_names = settings->query_names;
    host->server = server_create(&config);
    udp_server_answer_queries(host->udp, (QuerySource){ server_describe, host->server });
    announce(host);
    return true;
}

static void reload(Host *host)
{
    Rotation fresh;
    Error error;
    if (rotation_load(&fresh, &host->settings->worlds, &host->log, &error)) {
        const bool restarted =
            server_reconfigure(host->server, server_config(host->server), &host->rotation, &fresh);
        puts(restarted ? "reloaded, and the round restarts" : "reloaded");
    } else {
        printf("error: nothing was reloaded: %s\n", error.text);
    }
    rotation_free(&fresh);
}

static void obey(void *context, Bytes line)
{
    Host *host = context;
    char word[32];
    text_clean(word, sizeof word, line);
    if (strcmp(word, "pause") == 0) {
        host->paused_at = host->paused_at ? host->paused_at : clock_now();
        puts("paused");
    } else if (strcmp(word, "continue") == 0) {
        host->time_paused += host->paused_at ? clock_now() - host->paused_at : 0;
        host->paused_at = 0;
        puts("continuing");
    } else if (strcmp(word, "reload") == 0) {
        reload(host);
    } else if (word[0] != '\0') {
        puts("error: the commands are pause, continue and reload");
    }
    fflush(stdout);
}

/* Sleeps to the tick and then reads all that has come, which costs half as much as waking for each
 * packet. Only an empty server, which does not tick, waits on its socket. */
static int wait_for_work(Host *host)
{
    const Nanos now = clock_now();
    struct pollfd files[] = { { .fd = -1 },
                              { console_file(&host->console, now), POLLIN, 0 },
                              { -1, POLLIN, 0 } };
    Nanos until = 0;
    if (server_next_tick(host->server, &until) && !host->paused_at) {
        until += host->time_paused;
    } else if (udp_server_slots_in_use(host->udp) > 0) {
        until = now + tick_time(1);
    } else {
        until = now + SECOND;
        files[2].fd = udp_server_socket(host->udp);
    }
    const int caught = signals_poll(host->signals, files, 3, until);
    if (files[1].revents) {
        console_read(&host->console, now, obey, host);
    }
    return caught;
}

static void serve(Host *host)
{
    for (int caught = 0; caught != SIGINT && caught != SIGTERM; caught = wait_for_work(host)) {
        const uint64_t before = server_stats(host->server).ticks;
        const Nanos begun = clock_now();
        server_update(host->server,
                      (host->paused_at ? host->paused_at : begun) - host->time_paused);
        const Nanos took = clock_now() - begun;
        const int64_t ticks = (int64_t)(server_stats(host->server).ticks - before);
        for (int64_t i = 0; i < ticks; i++) {
            tick_times_add(&host->times, took / ticks);
        }
    }
    log_write(&host->log, LOG_INFO, "shutting down");
}

static bool write_stats(const Host *host, Error *error)
{
    if (!host->stats_file) {
        return true;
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

static ExitStatus run(const Settings *settings)
{
    const Console console = console_open();
    Host host = {
        .settings = settings,
        .log = { stderr, settings->quiet ? LOG_WARNING : LOG_INFO },
        .console = console,
        .signals = signals_open(),
    };
    Error error;
    bool good = start(&host, &error);
    if (good) {
        serve(&host);
        good = write_stats(&host, &error);
    }
    if (host.stats_file) {
        fclose(host.stats_file);
    }
    server_destroy(host.server);
    transport_destroy(host.transport);
    rotation_free(&host.rotation);
    signals_close(host.signals);
    return good ? STATUS_OK : options_failure(SERVER_PROGRAM, &error);
}

int main(int argc, char **argv)
{
    Settings settings;
    ExitStatus status = STATUS_OK;
    if (settings_read(&settings, argc, argv, &status)) {
        status = run(&settings);
    }
    settings_free(&settings);
    return (int)status;
}
