#include "client/app/game.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/platform/clock.h"
#include "shared/transport/udp/local_addresses.h"

static Input read_controls(void *context)
{
    Game *game = context;
    return controls_take_input(&game->controls, game->plan.handling, game->side_on);
}

Game *game_start(const GamePlan *plan, Error *error)
{
    Game *game = memory_new(1, sizeof *game);
    game->plan = *plan;
    game->now = clock_now();
    if (!plan->connection.address && !local_server_start(&game->server, &plan->local, error)) {
        free(game);
        return NULL;
    }
    return game;
}

void game_end(Game *game)
{
    if (game) {
        connect_task_end(game->connecting);
        local_server_stop(&game->server);
        free(game);
    }
}

static void start_connecting(Game *game)
{
    ConnectionSettings settings = game->plan.connection;
    const uint16_t port = game->server.port;
    const AddressText own = address_to_text((Address){ LOOPBACK, port });
    if (!settings.address) {
        settings.address = own.text;
        settings.unpinned = true;
    }
    if (game->plan.local.open) {
        const AddressText outer = address_to_text((Address){ interfaces_list().own[0], port });
        game->invitation = phrase("Friends can join at %s (UDP)", outer.text);
    }
    const SessionConfig config = {
        .log = { stderr, LOG_INFO },
        .controls = { read_controls, game },
        .script = game->plan.script,
        .watches = true,
    };
    game->connecting = connect_task_start(&settings, config, game->now);
}

bool game_update(Game *game, Error *error)
{
    if (!local_server_update(&game->server, error)) {
        return false;
    }
    /* Time stands still until there is a session, too: a slow lookup is not the server's delay. */
    const Nanos real = clock_now();
    game->lost = game->paused || !game->session ? real - game->now : game->lost;
    game->now = real - game->lost;

    if (!game->connecting && (game->plan.connection.address || game->server.port != 0)) {
        start_connecting(game);
    }
    if (game->connecting && !connect_task_poll(game->connecting, &game->connection, error)) {
        return false;
    }
    if (!game->connection) {
        return true;
    }
    game->session = connection_session(game->connection);
    session_update(game->session, game->now);
    net_graph_update(&game->net_graph, game->now, session_stats(game->session),
                     connection_traffic(game->connection));
    return session_state(game->session) != SESSION_FAILED ||
           FAIL(error, "%s", session_failure(game->session));
}

bool game_is_solo(const Game *game)
{
    return !game->plan.connection.address && !game->plan.local.open;
}

void game_pause(Game *game, bool paused)
{
    if (game_is_solo(game) && game->paused != paused) {
        game->paused = paused;
        local_server_pause(&game->server, paused);
    }
}

Phrase game_activity(const Game *game, float *progress)
{
    const char *address = game->plan.connection.address;
    const SessionState state = game->session ? session_state(game->session) : SESSION_CONNECTING;
    *progress = -1;
    if (game->session && session_farewell(game->session) == FAREWELL_RESTART) {
        return phrase("The server is restarting. Waiting for it…");
    }
    if (game->session && session_is_resuming(game->session)) {
        return phrase("The connection dropped. Resuming…");
    }
    if (state == SESSION_CONNECTING) {
        return address
                   ? phrase("%s %.50s…", game->session ? "Connecting to" : "Looking up", address)
                   : phrase("Starting…");
    }
    *progress = session_download_progress(game->session);
    return phrase(state == SESSION_DOWNLOADING ? "Downloading the world…" : "Joining…");
}
