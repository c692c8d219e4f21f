/* What a host asks for, on the command line and in a config file whose keys are the flags' names.
 */
#pragma once
#include "server/game/server.h"
#include "shared/formats/warnings.h"

typedef enum { LOG_AS_TEXT, LOG_AS_JSON, LOG_FORMAT_COUNT } LogFormat;

/* The keys, besides `world`, whose values can be tried only once the file has been read. */
typedef enum {
    LATE_BIND,
    LATE_DATA_DIR,
    LATE_RECORD,
    LATE_STATS_JSON,
    LATE_CAMPAIGN,
    LATE_KEY_COUNT
} LateKey;

/* Text that is not set, or is set to nothing to turn it off, is NULL. */
typedef struct Settings {
    Words worlds;
    const char *campaign;
    size_t mode;     /* A Mode, or HOST_MODE_BUILD. */
    size_t builders; /* A Builders. */
    size_t movement; /* A ProfileId. */
    const char *name;
    const char *bind;
    int32_t port;
    int32_t max_players;
    int32_t admin_slots;   /* Beyond those, as far as MAX_PLAYERS allows. */
    int32_t idle_limit;    /* Seconds. */
    int32_t max_per_ip;    /* 0 if not given. */
    int32_t time_limit;    /* Ticks, or 0. */
    int32_t record_budget; /* MiB, or 0 if it is not set. */
    int32_t replay_budget; /* MiB. */
    const char *votes;     /* For settings_split_votes. */
    const char *password;
    const char *config;
    const char *data_dir;
    const char *stats_json;
    const char *record;
    const char *motd;
    const char *metrics;
    const char *web;
    const char *web_root;
    Words web_proxies;
    size_t log_format; /* A LogFormat. */
    bool allow_list;
    bool check_config;
    bool quiet;
    bool query_names;
    /* The file's line for each value that is tried later, or 0. */
    uint32_t world_lines[MAX_WORDS];
    uint32_t lines[LATE_KEY_COUNT];
    Warnings warnings;
    Buffer strings; /* Owns what came from the file. */
    Buffer paths;   /* Owns its relative paths, once they start from its folder. */
} Settings;

extern const char SERVER_PROGRAM[];

/* Flags override the file. False when the program should end with `*status`, having said why.
 * Free the settings either way. */
bool settings_read(Settings *settings, int argc, char *const *argv, ExitStatus *status);
/* The same for a command line that has passed once, saying nothing. */
bool settings_read_again(Settings *settings, int argc, char *const *argv, Error *error);
/* Only a config file that is in memory. `path` is for messages. */
bool settings_parse(Settings *settings, const char *path, Bytes file, Error *error);
/* Logs what was accepted, but may not be what was meant. */
void settings_warn(const Settings *settings, const Log *log);
void settings_free(Settings *settings);

bool settings_split_votes(const char *text, Motions *votes, Error *error);
/* An address with no port. */
bool settings_split_proxy(const char *text, HostAndPort *parts, Error *error);
/* ADDR:PORT, where the port may be 0. `key` is for the message. */
bool settings_split_listener(const char *key, const char *text, HostAndPort *parts, Error *error);
