#include "client/app/local_game.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/app/world_load_task.h"
#include "client/ui/theme.h"
#include "shared/base/memory.h"
#include "shared/platform/worker.h"

struct LocalGame {
    LocalHostConfig config;
    GameSource source;     /* What the config points to, */
    Phrase name, password; /* like these. */
    MemoryNetwork *network;
    MemoryLine line;
    WorldLoadTask *loading;  /* NULL once it has been collected or dropped. */
    WorldLoadTask *changing; /* The same, for what is to be played next, */
    Mode next_mode;          /* and how. */
    char next_draft[LIBRARY_NAME_BYTES];

    /* The worker's, once it has started. */
    LocalGame *previous;
    Rotation rotation;
    LocalHost local;
    bool awaits_reply;
    bool host_paused; /* What the host was last told, as an admin may pause it too. */

    Worker worker; /* Its lock guards the rest. */
    LocalState state;
    Error cause; /* Of LOCAL_ENDED. */
    Reachability reach;
    HostReport report;
    HostReply reply;
    HostRequests requests;
    bool paused;
    bool stopped;
};

static void end(LocalGame *game, const char *cause)
{
    mutex_lock(game->worker.lock);
    if (game->state == LOCAL_STARTING) {
        error_set(&game->cause, "the local server could not start: %s", cause);
    } else {
        error_set(&game->cause, "the local server ended: %s", cause);
    }
    game->state = LOCAL_ENDED;
    mutex_unlock(game->worker.lock);
}

static bool open_host(LocalGame *game, Error *error)
{
    local_game_close(game->previous);
    game->previous = NULL;
    if (!local_host_open(&game->local, &game->config, &game->rotation, game->network, error)) {
        return false;
    }
    mutex_lock(game->worker.lock);
    game->state = LOCAL_RUNNING;
    game->reach = local_host_reach(&game->local);
    mutex_unlock(game->worker.lock);
    return true;
}

static Nanos finish(LocalGame *game, const char *cause)
{
    local_host_close(&game->local);
    rotation_free(&game->rotation);
    end(game, cause);
    return NO_DEADLINE;
}

static HostReply take_requests(LocalGame *game)
{
    HostReply reply = { 0 };
    if (game->awaits_reply) {
        reply = host_requests_collect(game->local.host);
        game->awaits_reply = !reply.given;
        return reply;
    }
    mutex_lock(game->worker.lock);
    HostRequests requests = game->requests;
    game->requests = (HostRequests){ 0 };
    mutex_unlock(game->worker.lock);
    game->awaits_reply = host_requests_carry_out(&requests, game->local.host, &reply);
    return reply;
}

static void serve_menus(LocalGame *game)
{
    const HostReply reply = take_requests(game);
    mutex_lock(game->worker.lock);
    host_requests_report(game->local.host, &game->report);
    game->reply = reply.given ? reply : game->reply;
    mutex_unlock(game->worker.lock);
}

static Nanos step(void *context, bool closing)
{
    LocalGame *game = context;
    mutex_lock(game->worker.lock);
    const LocalState state = game->state;
    const bool stopped = game->stopped || closing;
    const bool paused = game->paused;
    game->reach = local_host_reach(&game->local);
    mutex_unlock(game->worker.lock);

    Error error;
    if (state == LOCAL_ENDED) {
        return NO_DEADLINE;
    }
    if (state == LOCAL_STARTING && !open_host(game, &error)) {
        return finish(game, error.text);
    }
    serve_menus(game);
    if (stopped) {
        host_stop(game->local.host, FAREWELL_HOST_LEFT);
    } else if (paused != game->host_paused) {
        host_pause(game->local.host, paused);
        game->host_paused = paused;
    }
    const Nanos due = local_host_pass(&game->local);
    return host_has_ended(game->local.host) ? finish(game, "it was shut down") : due;
}

LocalGame *local_game_start(const LocalHostConfig *config, LinkFaults faults, LocalGame *previous)
{
    LocalGame *game = memory_new(1, sizeof *game);
    *game = (LocalGame){
        .config = *config,
        .network = memory_network_create(&(MemoryNetworkConfig){ .max_clients = 1 }),
        .line = { .faults = faults, .host = LOOPBACK },
        .loading = world_load_task_start(config->source),
        .previous = previous,
    };
    worker_init(&game->worker, 0);
    game->source = *config->source;
    game->config.source = &game->source;
    if (config->password) {
        game->password = phrase("%s", config->password);
        game->config.password = game->password.text;
    }
    if (config->name) {
        game->name = phrase("%s", config->name);
        game->config.name = game->name.text;
    }
    return game;
}

static void stop_loading(LocalGame *game)
{
    world_load_task_end(game->loading);
    world_load_task_end(game->changing);
    game->loading = game->changing = NULL;
}

static void start_when_loaded(LocalGame *game)
{
    Error error;
    if (!world_load_task_poll(game->loading, &game->rotation, &error)) {
        stop_loading(game);
        end(game, error.text);
    } else if (game->rotation.count > 0) {
        stop_loading(game);
        if (!worker_start(&game->worker, step, game)) {
            end(game, strerror(errno));
        }
    }
}

LocalState local_game_poll(LocalGame *game, Error *error)
{
    if (game->loading) {
        start_when_loaded(game);
    }
    mutex_lock(game->worker.lock);
    const LocalState state = game->state;
    if (state == LOCAL_ENDED) {
        *error = game->cause;
    }
    mutex_unlock(game->worker.lock);
    return state;
}

Reachability local_game_reach(LocalGame *game)
{
    mutex_lock(game->worker.lock);
    const Reachability reach = game->reach;
    mutex_unlock(game->worker.lock);
    return reach;
}

Transport *local_game_connect(LocalGame *game)
{
    return memory_client_create(game->network, &game->line);
}

void local_game_report(LocalGame *game, HostReport *report)
{
    mutex_lock(game->worker.lock);
    *report = game->report;
    mutex_unlock(game->worker.lock);
}

void local_game_kick(LocalGame *game, const Guest *guest)
{
    mutex_lock(game->worker.lock);
    game->requests.kicks = true;
    game->requests.guest = *guest;
    mutex_unlock(game->worker.lock);
}

void local_game_set_password(LocalGame *game, const char *password)
{
    mutex_lock(game->worker.lock);
    game->requests.locks = true;
    game->requests.password = phrase("%s", password);
    mutex_unlock(game->worker.lock);
}

void local_game_set_builders(LocalGame *game, Builders builders)
{
    mutex_lock(game->worker.lock);
    game->requests.sets_builders = true;
    game->requests.builders = builders;
    mutex_unlock(game->worker.lock);
}

void local_game_command(LocalGame *game, Phrase line)
{
    mutex_lock(game->worker.lock);
    game->requests.command = line;
    mutex_unlock(game->worker.lock);
}

HostReply local_game_take_reply(LocalGame *game)
{
    mutex_lock(game->worker.lock);
    const HostReply reply = game->reply;
    game->reply.given = false;
    mutex_unlock(game->worker.lock);
    return reply;
}

/* Takes over the rotation. */
static void request_change(LocalGame *game, Rotation rotation)
{
    mutex_lock(game->worker.lock);
    Rotation overtaken = game->requests.rotation;
    game->requests.changes = true;
    game->requests.rotation = rotation;
    game->requests.mode = game->next_mode;
    memcpy(game->requests.draft, game->next_draft, sizeof game->next_draft);
    mutex_unlock(game->worker.lock);
    rotation_free(&overtaken);
}

static void plan_change(LocalGame *game, const char *draft, Mode mode)
{
    stop_loading(game);
    game->next_mode = mode;
    snprintf(game->next_draft, sizeof game->next_draft, "%s", draft ? draft : "");
}

void local_game_change(LocalGame *game, const GameSource *source, Mode mode)
{
    plan_change(game, source->draft, mode);
    game->changing = world_load_task_start(source);
}

void local_game_restart(LocalGame *game, const char *draft, Mode mode)
{
    plan_change(game, draft, mode);
    request_change(game, (Rotation){ 0 });
}

ChangeState local_game_poll_change(LocalGame *game, Error *error)
{
    Rotation loaded = { 0 };
    if (game->changing && !world_load_task_poll(game->changing, &loaded, error)) {
        stop_loading(game);
        return CHANGE_FAILED;
    }
    if (loaded.count == 0) {
        return game->changing ? CHANGE_LOADING : CHANGE_NONE;
    }
    stop_loading(game);
    request_change(game, loaded);
    return CHANGE_MADE;
}

void local_game_pause(LocalGame *game, bool paused)
{
    mutex_lock(game->worker.lock);
    game->paused = paused;
    worker_wake(&game->worker);
    mutex_unlock(game->worker.lock);
}

void local_game_stop(LocalGame *game)
{
    if (game) {
        stop_loading(game);
        mutex_lock(game->worker.lock);
        game->stopped = true;
        worker_wake(&game->worker);
        mutex_unlock(game->worker.lock);
    }
}

void local_game_close(LocalGame *game)
{
    while (game) {
        local_game_stop(game);
        worker_close(&game->worker);
        LocalGame *previous = game->previous; /* Still there if the worker never ran. */
        rotation_free(&game->rotation);
        rotation_free(&game->requests.rotation);
        memory_network_destroy(game->network);
        free(game);
        game = previous;
    }
}
