#include "server/app/settings.h"

#include <string.h>
#include <sys/stat.h>

#include "server/app/config_file.h"
#include "server/game/admin_hooks.h"
#include "server/host/host.h"
#include "shared/base/ascii.h"
#include "shared/base/choice.h"
#include "shared/base/memory.h"
#include "shared/formats/movement_option.h"
#include "shared/platform/file.h"

enum {
    MAX_OPTIONS = 40,
    MAX_CONFIG_BYTES = 1 << 20,
    MAX_SECONDS = 7 * 24 * 3600,
    MAX_ADMIN_SLOTS = 64,
};

/* The last of the options, which a file cannot set. */
enum { COMMAND_LINE_ONLY = 2 };

const char SERVER_PROGRAM[] = "blupi-server";
static const char *const LOG_FORMATS[LOG_FORMAT_COUNT] = { "text", "json" };
static const char *const LATE_KEYS[LATE_KEY_COUNT] = { "bind", "data-dir", "record", "stats-json",
                                                       "campaign" };

typedef struct OptionTable {
    Option items[MAX_OPTIONS];
    size_t count;
} OptionTable;

static OptionTable options_of(Settings *to)
{
    const Option options[] = {
        { "world", "WORLD",
          "A world's name or file; repeat it for a rotation (default: the first eight)",
          .list = &to->worlds },
        { "campaign", "NAME|DIR",
          "Play through hubs and save progress: blupi, or a folder of worlds",
          .text = &to->campaign },
        { "mode", "MODE", "coop (the default), race, or build to edit one world together",
          .choice = &to->mode, .names = HOST_MODE_NAMES, .name_count = HOST_MODE_COUNT },
        { "builders", "WHO", "Who may build: admins (the default) or everyone",
          .choice = &to->builders, .names = BUILDERS_NAMES, .name_count = BUILDERS_COUNT },
        movement_option(&to->movement),
        { "name", "TEXT", "What players see this server called", .text = &to->name },
        { "bind", "ADDR", "The IPv4 address to listen on (default: 0.0.0.0)", .text = &to->bind },
        { "port", "N", "The UDP port; 0 picks a free one (default: 7575)", .number = &to->port,
          .max = UINT16_MAX },
        { "max-players", "N", "Up to 2048 (default: 64)", .number = &to->max_players, .min = 1,
          .max = MAX_PLAYERS },
        { "max-per-ip", "N", "Players from one address (default: 8, and any number on loopback)",
          .number = &to->max_per_ip, .min = 1, .max = MAX_PLAYERS },
        { "admin-slots", "N", "Places beyond max-players for admins and moderators (default: 2)",
          .number = &to->admin_slots, .max = MAX_ADMIN_SLOTS },
        { "idle-limit", "S",
          "When full, replace a player idle for so long; 0 for never (default: 180)",
          .number = &to->idle_limit, .max = MAX_SECONDS },
        { "votes", "LIST", "Any of restart, next, world and kick; or none, or all (the default)",
          .text = &to->votes },
        { "time-limit", "S", "Seconds a round (default: 1200 in coop, 600 in a race)",
          .number = &to->time_limit, .min = 1, .max = MAX_SECONDS, .scale = TICKS_PER_SECOND },
        { "password", "TEXT",
          "Needed to join; other users can see flags, so prefer the config file",
          .text = &to->password },
        { "data-dir", "DIR", "For the server's key and database (default: ~/.local/share/blupi)",
          .text = &to->data_dir },
        { "record", "FILE", "Write a replay of every round there", .text = &to->record },
        { "record-budget", "MIB", "Disk for that and the earlier ones (default: 1024)",
          .number = &to->record_budget, .min = 1, .max = 1 << 30 },
        { "replay-budget", "MIB", "Disk for the replays of best times (default: 256)",
          .number = &to->replay_budget, .min = 1, .max = 1 << 20 },
        { "stats-json", "FILE", "Write tick statistics there on exit", .text = &to->stats_json },
        { "motd", "TEXT", "A line for each player who joins", .text = &to->motd },
        { "allow-list", NULL, "Let in only admins, moderators and keys given to 'allow add'",
          .flag = &to->allow_list },
        { "metrics", "ADDR:PORT", "Serve /metrics and /healthz there over HTTP",
          .text = &to->metrics },
        { "web", "ADDR:PORT", "Serve the browser client there, such as 0.0.0.0:7575 (TCP)",
          .text = &to->web },
        { "web-root", "DIR", "Where that site is, if it is not installed", .text = &to->web_root },
        { "web-proxy", "ADDR",
          "Believe this reverse proxy's X-Forwarded-For; repeat it for several",
          .list = &to->web_proxies },
        { "log-format", "FORMAT", "text (the default) or json", .choice = &to->log_format,
          .names = LOG_FORMATS, .name_count = LOG_FORMAT_COUNT },
        { "query-names", NULL, "Tell server lists who is playing", .flag = &to->query_names },
        { "quiet", NULL, "Log only warnings and errors", .flag = &to->quiet },
        { "config", "FILE", "An INI file, with these flags' names as keys under [server]",
          .text = &to->config },
        { "check-config", NULL, "Check the settings and the worlds, and end",
          .flag = &to->check_config },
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
        .builders = BUILDERS_AS_STORED,
        .movement = usual.movement,
        .name = usual.name,
        .bind = "0.0.0.0",
        .port = DEFAULT_PORT,
        .max_players = (int32_t)usual.max_players,
        .admin_slots = DEFAULT_ADMIN_SLOTS,
        .idle_limit = usual.idle_limit,
        .votes = "all",
        .replay_budget = DEFAULT_REPLAY_BUDGET_MIB,
    };
}

static bool read_flags(Settings *settings, int argc, char *const *argv, ExitStatus *status)
{
    const OptionTable table = options_of(settings);
    const Command command = {
        .program = SERVER_PROGRAM,
        .usage = "[OPTIONS]",
        .about = "Hosts a game of Blupi Online on one UDP port. Type 'help' for its commands.",
        .options = table.items,
        .option_count = table.count,
    };
    Words arguments;
    return options_parse(&command, argc, argv, &arguments, status);
}

bool settings_split_listener(const char *key, const char *text, HostAndPort *parts, Error *error)
{
    bool has_port = false;
    return (address_read(text, parts, &has_port, error) &&
            (has_port || FAIL(error, "'%s' has no port", parts->host))) ||
           FAIL(error, "%s must be an IPv4 ADDR:PORT such as 127.0.0.1:9575: %s", key, error->text);
}

bool settings_split_proxy(const char *text, HostAndPort *parts, Error *error)
{
    bool has_port = false;
    return (!strchr(text, '/') && address_read(text, parts, &has_port, error) && !has_port) ||
           FAIL(error,
                "web-proxy must be one IPv4 address such as 127.0.0.1, with no port or range");
}

bool settings_split_votes(const char *text, Motions *votes, Error *error)
{
    static const char SEPARATORS[] = " \t,";
    const bool all = ascii_same(text, "all");
    *votes = all ? ALL_MOTIONS : 0;
    for (const char *at = all || ascii_same(text, "none") ? "" : text;
         *(at += strspn(at, SEPARATORS)) != '\0'; at += strcspn(at, SEPARATORS)) {
        char word[48];
        size_t motion = 0;
        snprintf(word, sizeof word, "%.*s", (int)strcspn(at, SEPARATORS), at);
        if (!choice_parse(word, "votes", MOTION_NAMES, MOTION_COUNT, &motion, error)) {
            return FAIL(error, "%s, or else none or all alone", error->text);
        }
        *votes |= 1U << motion;
    }
    return true;
}

/* What an Option cannot express. */
static bool check_texts(const Settings *settings, Error *error)
{
    HostAndPort parts;
    Motions votes = 0;
    if (settings->password && strlen(settings->password) >= MAX_PASSWORD_BYTES) {
        return FAIL(error, "a password has at most %d bytes", MAX_PASSWORD_BYTES - 1);
    }
    if (settings->campaign && settings->campaign[0] != '\0' && settings->worlds.count > 0) {
        return FAIL(error, "give either campaign or world: a campaign has its own worlds");
    }
    for (size_t i = 0; i < settings->web_proxies.count; i++) {
        if (!settings_split_proxy(settings->web_proxies.items[i], &parts, error)) {
            return false;
        }
    }
    return settings_split_votes(settings->votes, &votes, error) &&
           (!settings->web || settings->web[0] == '\0' ||
            settings_split_listener("web", settings->web, &parts, error)) &&
           (!settings->metrics || settings->metrics[0] == '\0' ||
            settings_split_listener("metrics", settings->metrics, &parts, error));
}

static bool check_value(void *context, const ConfigValue *value, Error *error)
{
    Settings *settings = context;
    const char *key = value->key;
    const uint32_t line = value->line;
    if (value->all_comment && strcmp(key, "password") == 0) {
        return FAIL(error, "a ; starts a comment, which would leave the server open: put the "
                           "password in double quotes, or write \"\" for none");
    }
    if (value->all_comment) {
        warnings_add(&settings->warnings,
                     "%s is empty on line %u of the config, as a ; starts a comment: double quotes "
                     "would keep it",
                     key, line);
    }
    if (strcmp(key, "world") == 0) {
        settings->world_lines[settings->worlds.count - 1] = line;
    }
    for (LateKey late = 0; late < LATE_KEY_COUNT; late++) {
        settings->lines[late] = strcmp(key, LATE_KEYS[late]) == 0 ? line : settings->lines[late];
    }
    return check_texts(settings, error);
}

bool settings_parse(Settings *settings, const char *path, Bytes file, Error *error)
{
    *settings = defaults();
    const OptionTable table = options_of(settings);
    const ConfigFile config = {
        path, file, "server", table.items, table.count - COMMAND_LINE_ONLY, check_value, settings
    };
    return config_file_read(&config, &settings->strings, error);
}

/* Makes the file's relative paths start from its folder, wherever the server was started. */
static void anchor_paths(Settings *settings, const char *config)
{
    const char *slash = strrchr(config, '/');
    const int folder_size = slash ? (int)(slash + 1 - config) : 0;
    enum { CAMPAIGN = 4, FIRST_WORLD };
    const char **values[FIRST_WORLD + MAX_WORDS] = { &settings->data_dir, &settings->stats_json,
                                                     &settings->record, &settings->web_root,
                                                     &settings->campaign };
    size_t count = FIRST_WORLD;
    for (size_t i = 0; i < settings->worlds.count; i++) {
        values[count++] = &settings->worlds.items[i];
    }
    Path *paths = (void *)buffer_extend(&settings->paths, count * sizeof *paths);
    for (size_t i = 0; i < count; i++) {
        const char *value = *values[i];
        if (!value || value[0] == '/' || value[0] == '\0' ||
            (i == CAMPAIGN && ascii_same(value, SHIPPED_CAMPAIGN))) {
            continue;
        }
        snprintf(paths[i].text, sizeof paths[i].text, "%.*s%s", folder_size, config, value);
        const bool shipped_world =
            i >= FIRST_WORLD && !strpbrk(value, "/.") && !file_exists(paths[i].text);
        *values[i] = shipped_world ? value : paths[i].text;
    }
}

/* For settings that hold only the flags so far. */
static bool add_file(Settings *settings, int argc, char *const *argv, Error *error)
{
    const char *path = settings->config;
    if (!path) {
        return true;
    }
    Buffer file;
    const bool read = file_read(path, MAX_CONFIG_BYTES, &file, error) &&
                      settings_parse(settings, path, buffer_bytes(&file), error);
    buffer_free(&file);
    if (!read) {
        return false;
    }
    anchor_paths(settings, path);
    /* Worlds and proxies on the command line replace the file's, rather than add to them. Worlds
     * and a campaign replace each other too. */
    const Settings filed = *settings;
    ExitStatus status = STATUS_OK;
    settings->worlds.count = settings->web_proxies.count = 0;
    read_flags(settings, argc, argv, &status);
    if (settings->web_proxies.count == 0) {
        settings->web_proxies = filed.web_proxies;
    }
    if (settings->worlds.count > 0) {
        memset(settings->world_lines, 0, sizeof settings->world_lines);
        settings->campaign = NULL;
    } else if (!settings->campaign || settings->campaign[0] == '\0') {
        settings->worlds = filed.worlds;
    }
    const bool kept[LATE_KEY_COUNT] = { settings->bind == filed.bind,
                                        settings->data_dir == filed.data_dir,
                                        settings->record == filed.record,
                                        settings->stats_json == filed.stats_json,
                                        settings->campaign == filed.campaign };
    for (LateKey late = 0; late < LATE_KEY_COUNT; late++) {
        settings->lines[late] = kept[late] ? settings->lines[late] : 0;
    }
    return true;
}

static bool check_building(const Settings *settings, Error *error)
{
    if (settings->mode != HOST_MODE_BUILD) {
        return true;
    }
    if (settings->campaign) {
        return FAIL(error, "mode build edits one world, not a campaign: give world instead");
    }
    if (settings->worlds.count > 1) {
        return FAIL(error, "mode build edits one world, but %zu are given", settings->worlds.count);
    }
    return !settings->record || FAIL(error, "mode build has no rounds to record: leave out record");
}

/* Once the flags and the file have both had their say. */
static void settle(Settings *settings)
{
    if (settings->password && settings->password[0] == '\0') {
        warnings_add(&settings->warnings, "the password is empty, so none is needed to join");
    }
    if (settings->motd && strlen(settings->motd) >= MAX_TOLD_BYTES) {
        warnings_add(&settings->warnings, "the motd is cut to %d bytes", MAX_TOLD_BYTES - 1);
    }
    settings->name = settings->name[0] != '\0' ? settings->name : defaults().name;
    settings->admin_slots = min_i32(settings->admin_slots, MAX_PLAYERS - settings->max_players);
    const char **const values[] = { &settings->password,   &settings->metrics, &settings->record,
                                    &settings->stats_json, &settings->web,     &settings->web_root,
                                    &settings->campaign };
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        *values[i] = *values[i] && **values[i] != '\0' ? *values[i] : NULL;
    }
}

bool settings_read(Settings *settings, int argc, char *const *argv, ExitStatus *status)
{
    *settings = defaults();
    if (!read_flags(settings, argc, argv, status)) {
        return false;
    }
    Error error;
    if (!check_texts(settings, &error)) {
        *status = options_wrong_call(SERVER_PROGRAM, error.text);
    } else if (!add_file(settings, argc, argv, &error)) {
        *status = options_failure(SERVER_PROGRAM, &error);
    }
    settle(settings);
    if (*status == STATUS_OK && !check_building(settings, &error)) {
        *status = settings->config ? options_failure(SERVER_PROGRAM, &error)
                                   : options_wrong_call(SERVER_PROGRAM, error.text);
    }
    return *status == STATUS_OK;
}

bool settings_read_again(Settings *settings, int argc, char *const *argv, Error *error)
{
    ExitStatus status = STATUS_OK;
    *settings = defaults();
    read_flags(settings, argc, argv, &status);
    /* A pipe would now be empty, and so turn the password off. */
    struct stat file;
    if (settings->config && stat(settings->config, &file) == 0 && !S_ISREG(file.st_mode)) {
        return FAIL(error, "%s is not a plain file, so it cannot be read again", settings->config);
    }
    const bool good = add_file(settings, argc, argv, error);
    settle(settings);
    return good && check_building(settings, error);
}

void settings_warn(const Settings *settings, const Log *log)
{
    for (uint32_t i = 0; i < settings->warnings.count; i++) {
        log_write(log, LOG_WARNING, "%s", settings->warnings.items[i]);
    }
}

void settings_free(Settings *settings)
{
    buffer_free(&settings->strings);
    buffer_free(&settings->paths);
}
