#include "server/host/host.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "server/host/ctl_handler.h"
#include "server/host/reload.h"
#include "server/records/game_adaptor.h"
#include "shared/base/memory.h"
#include "shared/platform/clock.h"
#include "shared/platform/storage.h"

/* How long the reason for a shutdown may take to reach everyone. */
static const Nanos PARTING_TIME = 2 * SECOND;

struct Host {
    Server *server;
    Store *store;
    Archive *archive;
    Admin admin;
    Reload reload;
    CtlHandler *ctl;
    Path save_folder;
    PublicKey owner;
    char password[MAX_PASSWORD_BYTES]; /* From host_set_password. */

    Nanos paused_at;   /* 0 unless paused. */
    Nanos time_paused; /* How far the game's clock is behind the real one. */
    Nanos ends_by;     /* 0 until it is stopping. */
};

Host *host_open(const HostConfig *config, Error *error)
{
    const Log log = config->game.log;
    ArchiveConfig records = { .budget = (int64_t)config->replay_budget << 20, .log = log };
    Path folder;
    if (!storage_path(config->data_dir, "", &folder, error) ||
        !storage_path(config->data_dir, DATABASE_FILE, &records.database, error) ||
        !storage_path(config->data_dir, "replays", &records.exports, error)) {
        return NULL;
    }
    Host *host = memory_new(1, sizeof *host);
    host->store = store_open_within(records.database.text, log, config->lock_wait_ms);
    records.doubts = store_doubts(host->store);
    host->archive = archive_open(&records);

    ServerConfig game = config->game;
    game.rotation = config->rotation;
    host->save_folder = folder;
    game.save_folder = host->save_folder.text;
    game.best_times = archive_best_times(host->archive);
    host->server = server_create(&game);
    host->admin = (Admin){ .server = host->server, .archive = host->archive, .store = host->store };
    if (config->owner) {
        host->owner = *config->owner;
        host->admin.owner = &host->owner;
    }
    admin_start(&host->admin, time(NULL));
    host->reload =
        (Reload){ .steps = config->reload, .admin = &host->admin, .rotation = config->rotation };
    if (config->building && !server_build(host->server, config->draft, error)) {
        host_close(host);
        return NULL;
    }
    host->ctl = ctl_handler_open(&host->admin, config->data_dir, config->port);
    return host;
}

void host_close(Host *host)
{
    if (!host) {
        return;
    }
    if (host->ctl) {
        ctl_handler_close(host->ctl);
    }
    admin_stop(&host->admin);
    /* Those still in their handshake must hear of a restart too, to wait for it. */
    Transport *transport = server_config(host->server)->transport;
    for (uint32_t peer = 0; host->admin.stopping && peer < transport->peer_count; peer++) {
        transport->ops->close(transport, (PeerId)peer, host->admin.parting.farewell);
    }
    server_destroy(host->server);
    archive_close(host->archive);
    store_close(host->store);
    reload_close(&host->reload);
    free(host);
}

/* A paused server is still updated, at one unchanging time, so that ENet keeps its links alive. */
static Nanos game_time(Host *host)
{
    const Nanos now = clock_now();
    if (host->admin.paused && host->paused_at == 0) {
        host->paused_at = now;
    } else if (!host->admin.paused && host->paused_at != 0) {
        host->time_paused += now - host->paused_at;
        host->paused_at = 0;
    }
    return (host->admin.paused ? host->paused_at : now) - host->time_paused;
}

void host_update(Host *host)
{
    const Nanos begun = clock_now();
    admin_update(&host->admin, time(NULL));
    reload_update(&host->reload);
    server_receive(host->server, game_time(host));
    if (host->admin.stopping && host->ends_by == 0) {
        log_write(&server_config(host->server)->log, LOG_INFO, "shutting down");
        host->ends_by = clock_now() + PARTING_TIME;
    }
    server_advance(host->server, game_time(host));
    server_note_work(host->server, clock_now() - begun);
}

void host_serve_control(Host *host)
{
    ctl_handler_serve(host->ctl);
}

bool host_next_time(const Host *host, Nanos *time)
{
    if (server_next_tick(host->server, time) && !host->admin.paused) {
        *time += host->time_paused;
        return true;
    }
    const bool drafting = server_awaits_draft(host->server);
    const Nanos wait = drafting ? MILLISECOND : tick_time(1);
    *time = clock_now() + (host->admin.stopping ? 0 : wait);
    return host->admin.stopping || drafting || ctl_handler_is_busy(host->ctl) ||
           reload_is_busy(&host->reload);
}

void host_play(Host *host, Rotation *loaded, Mode mode)
{
    rotation_warn(loaded, &server_config(host->server)->log);
    server_play_anew(host->server, mode, host->reload.rotation, loaded);
    host->admin.wants_reload |= reload_is_busy(&host->reload); /* It is reading the old ones. */
}

bool host_build(Host *host, Rotation *loaded, const char *draft, Error *error)
{
    if (!server_build_on(host->server, &loaded->entries[loaded->first], draft, error)) {
        return false;
    }
    server_trade_rotation(host->server, host->reload.rotation, loaded);
    host->admin.wants_reload |= reload_is_busy(&host->reload);
    return true;
}

void host_set_builders(Host *host, Builders builders)
{
    server_set_builders(host->server, builders);
}

void host_set_password(Host *host, const char *password)
{
    snprintf(host->password, sizeof host->password, "%s", password ? password : "");
    server_set_password(host->server, host->password[0] != '\0' ? host->password : NULL);
}

void host_command(Host *host, const char *line, Answer *answer)
{
    admin_run(&host->admin, FROM_CONSOLE, bytes_of_string(line), answer);
}

bool host_collect(Host *host, Answer *answer)
{
    return admin_collect(&host->admin, FROM_CONSOLE, answer);
}

void host_pause(Host *host, bool paused)
{
    host->admin.paused = paused && !host->admin.stopping;
}

void host_stop(Host *host, Farewell farewell)
{
    if (!host->admin.stopping) {
        admin_shut_down(&host->admin, farewell, "");
    }
}

bool host_has_ended(const Host *host)
{
    return host->ends_by != 0 &&
           (server_stats(host->server).players == 0 || clock_now() >= host->ends_by);
}

Server *host_server(const Host *host)
{
    return host->server;
}

Admin *host_admin(Host *host)
{
    return &host->admin;
}

const CtlServer *host_control(const Host *host)
{
    return ctl_handler_socket(host->ctl);
}
