#include "server/settings.h"

#include <string.h>

#include "server/config_file.h"
#include "server/server.h"
#include "shared/base/file.h"
#include "shared/base/memory.h"
#include "shared/formats/movement_option.h"

enum { MAX_OPTIONS = 32, MAX_CONFIG_BYTES = 1 << 20, MAX_TIME_LIMIT_SECONDS = 7 * 24 * 3600 };

const char SERVER_PROGRAM[] = "blupi-server";

typedef struct OptionTable {
    Option items[MAX_OPTIONS];
    size_t count;
} OptionTable;

static OptionTable options_of(Settings *to)
{
    const Option options[] = {
        { "world", "WORLD",
          "A shipped world or a file; repeat it for a rotation (default: the campaign)",
          .list = &to->worlds },
        { "mode", "MODE", "coop (the default) or race", .choice = &to->mode, .names = MODE_NAMES,
          .name_count = MODE_COUNT },
        movement_option(&to->movement),
        { "name", "TEXT", "What players see this server called", .text = &to->name },
        { "bind", "ADDR", "The IPv4 address to listen on (default: 0.0.0.0)", .text = &to->bind },
        { "port", "N", "The UDP port; 0 picks a free one (default: 7575)", .number = &to->port,
          .max = UINT16_MAX },
        { "max-players", "N", "(default: 64)", .number = &to->max_players, .min = 1,
          .max = MAX_PLAYERS },
        { "max-per-ip", "N", "Players from one address (default: 8, and any number on loopback)",
          .number = &to->max_per_ip, .min = 1, .max = MAX_PLAYERS },
        { "time-limit", "S", "Seconds a round (default: 1200 in coop, 600 in a race)",
          .number = &to->time_limit, .min = 1, .max = MAX_TIME_LIMIT_SECONDS,
          .scale = TICKS_PER_SECOND },
        { "password", "TEXT",
          "Needed to join; other users can see flags, so prefer the config file",
          .text = &to->password },
        { "data-dir", "DIR", "Where the server's key is kept (default: ~/.local/share/blupi)",
          .text = &to->data_dir },
        { "stats-json", "FILE", "Write tick statistics there on exit", .text = &to->stats_json },
        { "query-names", NULL, "Tell server lists who is playing", .flag = &to->query_names },
        { "quiet", NULL, "Log only warnings and errors", .flag = &to->quiet },
        { "config", "FILE", "An INI file, with these flags' names as keys under [server]",
          .text = &to->config },
    };
    OptionTable table = { .count = COUNT_OF(options) };
    memcpy(table.items, options, sizeof options);
    return table;
}

static Settings defaults(void)
{
    const ServerConfig usual = server_default_config();
    return (Settings){
        .mode = usual.mode,
        .movement = usual.movement,
        .name = usual.name,
        .bind = "0.0.0.0",
        .port = DEFAULT_PORT,
        .max_players = (int32_t)usual.max_players,
    };
}

static bool read_flags(Settings *settings, int argc, char *const *argv, ExitStatus *status)
{
    const OptionTable table = options_of(settings);
    const Command command = {
        .program = SERVER_PROGRAM,
        .usage = "[OPTIONS]",
        .about = "Hosts a game of Blupi Online on one UDP port.",
        .options = table.items,
        .option_count = table.count,
    };
    Words arguments;
    return options_parse(&command, argc, argv, &arguments, status);
}

bool settings_parse(Settings *settings, const char *path, Bytes file, Error *error)
{
    *settings = defaults();
    const OptionTable table = options_of(settings);
    const ConfigFile config = { path, file, "server", table.items, table.count - 1 /* --config */ };
    return config_file_read(&config, &settings->strings, error);
}

bool settings_read(Settings *settings, int argc, char *const *argv, ExitStatus *status)
{
    *settings = defaults();
    if (!read_flags(settings, argc, argv, status)) {
        return false;
    }
    const char *path = settings->config;
    if (!path) {
        return true;
    }
    Error error;
    Buffer file;
    const bool read = file_read(path, MAX_CONFIG_BYTES, &file, &error) &&
                      settings_parse(settings, path, buffer_bytes(&file), &error);
    buffer_free(&file);
    if (!read) {
        *status = options_failure(SERVER_PROGRAM, &error);
        return false;
    }
    /* Worlds on the command line replace the file's, rather than add to them. */
    const Words listed = settings->worlds;
    settings->worlds.count = 0;
    read_flags(settings, argc, argv, status);
    settings->worlds = settings->worlds.count > 0 ? settings->worlds : listed;
    return true;
}

void settings_free(Settings *settings)
{
    buffer_free(&settings->strings);
}
