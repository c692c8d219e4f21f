#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/app/game.h"
#include "client/app/signals.h"
#include "shared/base/memory.h"
#include "shared/formats/movement_option.h"

static const char PROGRAM[] = "blupi-client";

typedef struct Request {
    GameConfig game;
    LocalServerConfig local;
    const char *script;
    Extent size;
} Request;

static bool parse_size(const char *text, Extent *size, Error *error)
{
    char width[16];
    const size_t digits = strcspn(text, "xX");
    if (text[digits] == '\0' || digits >= sizeof width) {
        return FAIL(error, "--size must be a width and a height, such as 1280x720");
    }
    snprintf(width, sizeof width, "%.*s", (int)digits, text);
    return number_parse(width, (NumberRule){ "the width", 160, 8192, 1 }, &size->width, error) &&
           number_parse(text + digits + 1, (NumberRule){ "the height", 120, 8192, 1 },
                        &size->height, error);
}

/* False if the program should end with `*status`. */
static bool parse_request(int argc, char **argv, Request *request, ExitStatus *status)
{
    GameConfig *game = &request->game;
    LocalServerConfig *local = &request->local;
    const char *size = "1280x720";
    size_t mode = MODE_COUNT;
    size_t movement = PROFILE_OF_WORLD;
    const Option options[] = {
        CONNECTION_OPTIONS(&game->connection),
        { "script", "FILE", "Play this input script, and then exit", .text = &request->script },
        { "screenshot", "PNG", "Save the last frame of the script or game",
          .text = &game->screenshot },
        { "size", "WxH", "The window's size (default: 1280x720)", .text = &size },
        { "world", "WORLD", "A shipped world or a file (default: the campaign)",
          .text = &local->world },
        { "mode", "MODE", "coop or race (default: coop)", .choice = &mode, .names = MODE_NAMES,
          .name_count = MODE_COUNT },
        movement_option(&movement),
    };
    const Command command = {
        .program = PROGRAM,
        .usage = "[HOST[:PORT]] [OPTION]...",
        .about = "Plays Blupi Online. With no address it starts a server of its own, which is\n"
                 "what --world, --mode and --movement are for.",
        .options = options,
        .option_count = COUNT_OF(options),
        .max_arguments = 1,
    };
    Words arguments;
    if (!options_parse(&command, argc, argv, &arguments, status)) {
        return false;
    }
    game->connection.address = arguments.count > 0 ? arguments.items[0] : NULL;
    local->data_dir = game->connection.data_dir;
    local->mode = mode < MODE_COUNT ? MODE_NAMES[mode] : NULL;
    local->movement = movement < PROFILE_COUNT ? PROFILE_NAMES[movement] : NULL;
    Error error;
    if (game->connection.address && (local->world || local->mode || local->movement)) {
        error_set(&error,
                  "--world, --mode and --movement are for a local game: a server has its own");
    } else if (parse_size(size, &request->size, &error) &&
               connection_settings_check(&game->connection, &error)) {
        return true;
    }
    *status = options_wrong_call(PROGRAM, error.text);
    return false;
}

static bool play(const Request *request, GameConfig config, Error *error)
{
    LocalServer server = { 0 };
    bool played = config.connection.address || local_server_start(&server, &request->local, error);
    if (played) {
        if (server.process != 0) {
            config.connection.address = server.address;
            config.connection.unpinned = true;
        }
        config.server = &server;
        Display display;
        played = display_open(&display, request->size, error) && game_run(&config, &display, error);
        display_close(&display);
    } else {
        played = signals_ask_to_stop();
    }
    local_server_stop(&server);
    return played;
}

int main(int argc, char **argv)
{
    Request request = { .game.connection.name = "Blupi" };
    ExitStatus status = STATUS_OK;
    if (!parse_request(argc, argv, &request, &status)) {
        return (int)status;
    }
    Error error;
    Script script = { 0 };
    if (request.script && !script_load(&script, request.script, &error)) {
        return (int)options_failure(PROGRAM, &error);
    }
    request.game.script = request.script ? &script : NULL;
    signals_hold();
    const bool played = play(&request, request.game, &error);
    script_free(&script);
    return (int)(played ? STATUS_OK : options_failure(PROGRAM, &error));
}
