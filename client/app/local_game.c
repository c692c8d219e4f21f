#include "client/app/local_game.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "client/app/world_load_task.h"
#include "client/ui/theme.h"
#include "shared/base/memory.h"
#include "shared/platform/thread.h"

struct LocalGame {
    LocalHostConfig config;
    Phrase name; /* What the config points to. */
    MemoryNetwork *network;
    MemoryLine line;
    WorldLoadTask *loading; /* NULL once it has been collected or dropped. */
    Thread *thread;

    /* The thread's, once there is one. */
    LocalGame *previous;
    Rotation rotation;

    Mutex *mutex; /* Guards the rest. */
    LocalState state;
    Error cause;   /* Of LOCAL_ENDED. */
    uint16_t port; /* Fixed from LOCAL_RUNNING on. */
    bool paused;
    bool stopped;
};

static void end(LocalGame *game, const char *cause)
{
    mutex_lock(game->mutex);
    if (game->state == LOCAL_STARTING) {
        error_set(&game->cause, "the local server could not start: %s", cause);
    } else {
        error_set(&game->cause, "the local server ended: %s", cause);
    }
    game->state = LOCAL_ENDED;
    mutex_unlock(game->mutex);
}

static void serve(LocalGame *game, LocalHost *local)
{
    bool paused = false; /* Only a change is passed on, as an admin may pause it too. */
    mutex_lock(game->mutex);
    game->state = LOCAL_RUNNING;
    game->port = local->port;
    while (!host_has_ended(local->host)) {
        const bool stopped = game->stopped;
        const bool toggled = game->paused != paused;
        paused = game->paused;
        mutex_unlock(game->mutex);
        if (stopped) {
            host_stop(local->host, FAREWELL_SHUTDOWN);
        } else if (toggled) {
            host_pause(local->host, paused);
        }
        const Nanos due = local_host_pass(local);
        mutex_lock(game->mutex);
        if (game->stopped == stopped && game->paused == paused) {
            mutex_wait(game->mutex, due);
        }
    }
    mutex_unlock(game->mutex);
}

static void run(void *context)
{
    LocalGame *game = context;
    local_game_close(game->previous);
    game->previous = NULL;
    LocalHost local;
    Error error;
    if (local_host_open(&local, &game->config, &game->rotation, game->network, &error)) {
        serve(game, &local);
        error_set(&error, "it was shut down");
    }
    local_host_close(&local);
    rotation_free(&game->rotation);
    end(game, error.text);
}

LocalGame *local_game_start(const LocalHostConfig *config, LinkFaults faults, LocalGame *previous)
{
    LocalGame *game = memory_new(1, sizeof *game);
    *game = (LocalGame){
        .config = *config,
        .network = memory_network_create(&(MemoryNetworkConfig){ .max_clients = 1 }),
        .line = { .faults = faults, .host = LOOPBACK },
        .loading = world_load_task_start(config->world),
        .previous = previous,
        .mutex = mutex_create(),
    };
    if (config->name) {
        game->name = phrase("%s", config->name);
        game->config.name = game->name.text;
    }
    return game;
}

static void stop_loading(LocalGame *game)
{
    world_load_task_end(game->loading);
    game->loading = NULL;
}

static void start_when_loaded(LocalGame *game)
{
    Error error;
    if (!world_load_task_poll(game->loading, &game->rotation, &error)) {
        stop_loading(game);
        end(game, error.text);
    } else if (game->rotation.count > 0) {
        stop_loading(game);
        game->thread = thread_start(run, game);
        if (!game->thread) {
            end(game, strerror(errno));
        }
    }
}

LocalState local_game_poll(LocalGame *game, Error *error)
{
    if (game->loading) {
        start_when_loaded(game);
    }
    mutex_lock(game->mutex);
    const LocalState state = game->state;
    if (state == LOCAL_ENDED) {
        *error = game->cause;
    }
    mutex_unlock(game->mutex);
    return state;
}

uint16_t local_game_port(const LocalGame *game)
{
    return game->port;
}

Transport *local_game_connect(LocalGame *game)
{
    return memory_client_create(game->network, &game->line);
}

void local_game_pause(LocalGame *game, bool paused)
{
    mutex_lock(game->mutex);
    game->paused = paused;
    mutex_wake(game->mutex);
    mutex_unlock(game->mutex);
}

void local_game_stop(LocalGame *game)
{
    if (game) {
        stop_loading(game);
        mutex_lock(game->mutex);
        game->stopped = true;
        mutex_wake(game->mutex);
        mutex_unlock(game->mutex);
    }
}

void local_game_close(LocalGame *game)
{
    while (game) {
        local_game_stop(game);
        thread_join(game->thread);
        LocalGame *previous = game->previous; /* Still there if no thread ever ran. */
        rotation_free(&game->rotation);
        memory_network_destroy(game->network);
        mutex_destroy(game->mutex);
        free(game);
        game = previous;
    }
}
