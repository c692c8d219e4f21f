#include "client/app/command_line.h"

#include <stdio.h>
#include <string.h>

#include "server/game/config.h"
#include "shared/base/memory.h"
#include "shared/formats/movement_option.h"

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

static bool flags_agree(const Request *request, const char *campaign, const char *world,
                        bool describes_game, const char *script, Error *error)
{
    const char *address = request->plan.connection.address;
    if (campaign && (world || address || request->replay)) {
        return FAIL(error,
                    "--campaign takes no server, --world or --replay: it has its own worlds");
    }
    if (request->source.builds && (campaign || script)) {
        return FAIL(error, "--mode build edits one world, and takes no --campaign or --script");
    }
    if ((world && !world[0]) || (campaign && !campaign[0])) {
        return FAIL(error, "--%s needs a name or a path", world ? "world" : "campaign");
    }
    if (request->plan.spectates && (!address || script)) {
        return FAIL(error, "--spectate needs a server to watch, and takes no --script");
    }
    if (request->replay && (address || describes_game)) {
        return FAIL(error,
                    "--replay takes no server, --world, --mode or --movement: it has its own");
    }
    return !(address && describes_game) ||
           FAIL(error, "--world, --mode and --movement are for a local game: a server has its own");
}

static bool read_flags(Request *request, int argc, char **argv, const char **script,
                       ExitStatus *status)
{
    GamePlan *game = &request->plan;
    LocalHostConfig *local = &game->local;
    int32_t milliseconds = 0;
    const char *size = "1280x720";
    const char *world = NULL;
    const char *campaign = NULL;
    size_t mode = HOST_MODE_COUNT;
    size_t movement = PROFILE_OF_WORLD;
    const Option options[] = {
        CONNECTION_OPTIONS(&game->connection),
        { "spectate", NULL, "Watch the server's game without a body", .flag = &game->spectates },
        { "replay", "FILE", "Watch a recording that a server made", .text = &request->replay },
        { "script", "FILE", "Play this input script, and then exit", .text = script },
        { "screenshot", "PNG", "Save the last frame of the script or game",
          .text = &request->screenshot },
        { "duration", "S", "Play for this many seconds, and then exit", .number = &milliseconds,
          .min = 1, .max = 86400, .scale = 1000 },
        { "frame-stats", "FILE", "Write the frame rate and its cost there on exit, as JSON",
          .text = &request->frame_stats },
        { "skin", "PNG", "Draw players from the original game's blupi.png",
          .text = &request->skin },
        { "size", "WxH", "The window's size (default: 1280x720)", .text = &size },
        { "world", "WORLD", "A shipped world or a file (default: the first eight in turn)",
          .text = &world },
        { "campaign", "NAME|DIR", "Play through hubs: blupi, or the original game's folder",
          .text = &campaign },
        { "mode", "MODE", "coop, race or build (default: coop)", .choice = &mode,
          .names = HOST_MODE_NAMES, .name_count = HOST_MODE_COUNT },
        movement_option(&movement),
    };
    const Command command = {
        .program = CLIENT_PROGRAM,
        .usage = "[HOST[:PORT]] [OPTION]...",
        .about =
            "Plays Blupi Online. It opens with a menu, unless it is given a server to join, or\n"
            "a --campaign, --world, --mode, --movement, --script or --duration to play alone\n"
            "with, or a --replay to watch.",
        .options = options,
        .option_count = COUNT_OF(options),
        .max_arguments = MAX_WORDS,
    };
    Words arguments;
    if (!options_parse(&command, argc, argv, &arguments, status)) {
        return false;
    }
    request->address = connection_address_line(&arguments);
    game->connection.address = arguments.count > 0 ? request->address.text : NULL;
    const bool builds = mode == HOST_MODE_BUILD;
    request->source = builds ? game_source_to_build(world, NULL) : game_source_of(campaign, world);
    local->source = &request->source;
    local->data_dir = game->connection.data_dir;
    local->mode = mode < MODE_COUNT ? (Mode)mode : MODE_COOP;
    local->movement = (ProfileId)movement;
    request->duration = milliseconds * MILLISECOND;
    const bool describes_game =
        world || campaign || mode < HOST_MODE_COUNT || movement < PROFILE_COUNT;
    request->skips_title = game->connection.address || describes_game || request->replay ||
                           *script || milliseconds > 0;
    Error error;
    if (flags_agree(request, campaign, world, describes_game, *script, &error) &&
        parse_size(size, &request->size, &error) &&
        connection_settings_check(&game->connection, &error)) {
        return true;
    }
    *status = options_wrong_call(CLIENT_PROGRAM, error.text);
    return false;
}

bool request_parse(Request *request, int argc, char **argv, ExitStatus *status)
{
    const char *script = NULL;
    if (!read_flags(request, argc, argv, &script, status)) {
        return false;
    }
    Error error;
    if (script && !script_load(&request->script, script, &error)) {
        *status = options_failure(CLIENT_PROGRAM, &error);
        return false;
    }
    request->plan.script = script ? &request->script : NULL;
    return true;
}

void request_free(Request *request)
{
    script_free(&request->script);
}
