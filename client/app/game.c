#include "client/app/game.h"

#include <stdlib.h>

#include "client/render/picking.h"
#include "client/ui/control_hints.h"
#include "shared/base/memory.h"
#include "shared/platform/clock.h"

static Input read_controls(void *context)
{
    Game *game = context;
    game->bearings.player = session_predicted(game->session);
    Input input = controls_take_input(&game->controls, game->plan.handling, game->bearings);
    if (game->plan.assist && *game->plan.assist) {
        input.buttons |= BUTTON_ASSIST;
    }
    return input;
}

Game *game_start(const GamePlan *plan, LocalGame **local)
{
    Game *game = memory_new(1, sizeof *game);
    game->plan = *plan;
    game->now = clock_now();
    if (!plan->connection.address) {
        LinkFaults faults = { 0 };
        Error checked_before;
        if (plan->connection.net_sim) {
            link_faults_parse(plan->connection.net_sim, &faults, &checked_before);
        }
        game->local = *local = local_game_start(&plan->local, faults, *local);
    }
    return game;
}

void game_end(Game *game)
{
    build_mode_destroy(game ? game->build : NULL);
    if (game && game->local) {
        connection_close(game->connection);
        local_game_stop(game->local);
    } else if (game) {
        connect_task_end(game->connecting);
    }
    free(game);
}

static SessionConfig session_config(Game *game)
{
    return (SessionConfig){
        .log = { stderr, LOG_INFO },
        .controls = { read_controls, game },
        .script = game->plan.script,
        .watches = true,
        .appearance = game->plan.appearance,
        .spectates = game->plan.spectates,
    };
}

/* These two return false on failure, and leave the connection NULL until it is through. */
static bool reach_remote(Game *game, Error *error)
{
    if (!game->connecting) {
        game->connecting =
            connect_task_start(&game->plan.connection, session_config(game), game->now);
    }
    return connect_task_poll(game->connecting, &game->connection, error);
}

static bool reach_local(Game *game, Error *error)
{
    const LocalState state = local_game_poll(game->local, error);
    if (state != LOCAL_RUNNING) {
        return state == LOCAL_STARTING;
    }
    const uint16_t port = local_game_reach(game->local).inner.ports[CARRIER_UDP];
    game->own_address = address_to_text((Address){ LOOPBACK, port ? port : DEFAULT_PORT });
    ConnectionSettings settings = game->plan.connection;
    settings.address = game->own_address.text;
    settings.unpinned = settings.uncached = true;
    game->connection = connection_open_over(local_game_connect(game->local), &settings,
                                            session_config(game), game->now, error);
    return game->connection != NULL;
}

bool game_update(Game *game, Error *error)
{
    /* Time stands still until there is a session, too: a slow lookup is not the server's delay. */
    const Nanos real = clock_now();
    game->lost = game->paused || !game->session ? real - game->now : game->lost;
    game->now = real - game->lost;

    if (!game->connection && !(game->local ? reach_local : reach_remote)(game, error)) {
        return false;
    }
    if (!game->connection) {
        return true;
    }
    if (game->local && game->plan.local.open) {
        const Reachability reach = local_game_reach(game->local);
        game->invitation = invitation_write(&reach);
    }
    /* Asked first, so that the session has heard a host's last words, which say more. */
    const bool host_ended = game->local && local_game_poll(game->local, error) == LOCAL_ENDED;
    game->session = connection_session(game->connection);
    session_update(game->session, game->now);
    if (game->build) {
        build_mode_follow(game->build);
    }
    net_graph_update(&game->net_graph, game->now, session_stats(game->session),
                     connection_traffic(game->connection));
    if (session_state(game->session) == SESSION_FAILED) {
        return FAIL(error, "%s", session_failure(game->session));
    }
    return !host_ended;
}

void game_grant_wishes(Game *game, const Scene *scene, const DrawList *drawn)
{
    const Wishes wishes = controls_take_wishes(&game->controls);
    game->in_company = hints_can_gesture(scene);
    if (control_set_has(wishes.pressed, CONTROL_PING)) {
        vec3s place;
        picking_place(drawn, picking_centre(drawn->view), &place);
        session_ping(game->session, place.raw);
    }
    if (wishes.emote != EMOTE_NONE) {
        session_emote(game->session, wishes.emote);
    }
    const int32_t step = control_set_has(wishes.pressed, CONTROL_JUMP) -
                         control_set_has(wishes.pressed, CONTROL_ACTION);
    if (step != 0 && hints_can_watch(scene)) {
        session_follow_next(game->session, step);
    }
}

bool game_is_solo(const Game *game)
{
    return !game->plan.connection.address && !game->plan.local.open;
}

void game_pause(Game *game, bool paused)
{
    /* Edits must go on to the disk, so a draft is never paused. */
    paused &= !game->session || !session_document(game->session);
    if (game_is_solo(game) && game->paused != paused) {
        game->paused = paused;
        local_game_pause(game->local, paused);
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
