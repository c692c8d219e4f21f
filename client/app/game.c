#include "client/app/game.h"

#include "client/app/commands.h"
#include "client/app/signals.h"
#include "client/ui/theme.h"

typedef struct Game {
    const GameConfig *config;
    Display *display;
    Session *session;
    Commands commands;
    bool side_on;
    Nanos hurt; /* When our player last lost a life. */
    bool photographed;
} Game;

static Input read_controls(void *context)
{
    Game *game = context;
    return keyboard_take_input(&game->commands.keyboard, game->side_on);
}

static void draw_waiting(const Game *game, Nanos now)
{
    const SessionState state = session_state(game->session);
    if (session_is_resuming(game->session)) {
        display_loading(game->display, "The connection dropped. Trying to get your place back", -1,
                        now);
    } else if (state == SESSION_CONNECTING) {
        const Phrase activity =
            game->config->server->process
                ? phrase("Starting")
                : phrase("Connecting to %.60s", game->config->connection.address);
        display_loading(game->display, activity.text, -1, now);
    } else if (state == SESSION_DOWNLOADING) {
        display_loading(game->display, "Downloading the world",
                        session_download_progress(game->session), now);
    } else {
        display_loading(game->display, "Joining", 1, now);
    }
}

static void draw(Game *game, Nanos now, bool photograph)
{
    Scene scene;
    if (!session_scene(game->session, now, &scene)) {
        draw_waiting(game, now);
        return;
    }
    game->side_on = scene.stage->world->view == VIEW_SIDE;
    if (session_take_events(game->session) & (EVENT_BIT(EVENT_HIT) | EVENT_BIT(EVENT_FALL))) {
        game->hurt = now;
    }
    const Hud hud = {
        .scene = &scene,
        .now = now,
        .since_hurt = now - game->hurt,
        .typing = game->commands.typing ? game->commands.line.text : NULL,
        .shows_scores = keyboard_holds(&game->commands.keyboard, CONTROL_SCORES),
    };
    display_scene(game->display, hud, photograph);
}

static bool play(Game *game, Error *error)
{
    const GameConfig *config = game->config;
    for (bool over = false; !over;) {
        commands_poll(&game->commands, game->session);
        const Nanos now = clock_now();
        session_update(game->session, now);

        /* Ctrl-C reaches a local server too, whose going is then no failure. */
        over = game->commands.quit || signals_ask_to_stop();
        if (!over && !local_server_check(config->server, error)) {
            return false;
        }
        if (!over && session_state(game->session) == SESSION_FAILED) {
            return FAIL(error, "%s", session_failure(game->session));
        }
        over |= config->script && session_script_result(game->session);

        const bool photograph = config->screenshot && !game->photographed &&
                                (over || (config->script && session_script_played(game->session)));
        draw(game, now, photograph);
        if (photograph && !display_save(game->display, config->screenshot, error)) {
            return FAIL(error, "cannot save the screenshot: %s", error->text);
        }
        game->photographed |= photograph;
        window_present(&game->display->window);
    }
    return true;
}

bool game_run(const GameConfig *config, Display *display, Error *error)
{
    Game game = { .config = config, .display = display };
    const SessionConfig session = {
        .log = { stderr, LOG_INFO },
        .controls = { read_controls, &game },
        .script = config->script,
        .watches = true,
    };
    Connection *connection = connection_open(&config->connection, session, clock_now(), error);
    if (!connection) {
        return false;
    }
    game.session = connection_session(connection);
    const bool played = play(&game, error);
    connection_close(connection);
    return played;
}
