/* What a host asks for, on the command line and in a config file whose keys are the flags' names.
 */
#pragma once
#include "shared/base/bytes.h"
#include "shared/base/options.h"

typedef struct Settings {
    Words worlds;
    size_t mode;     /* A Mode. */
    size_t movement; /* A ProfileId. */
    const char *name;
    const char *bind;
    int32_t port;
    int32_t max_players;
    int32_t max_per_ip; /* 0 if not given. */
    int32_t time_limit; /* Ticks, or 0. */
    const char *password;
    const char *config;
    const char *data_dir;
    const char *stats_json;
    bool quiet;
    bool query_names;
    Buffer strings; /* Owns what came from the file. */
} Settings;

extern const char SERVER_PROGRAM[];

/* Flags override the file. False when the program should end with `*status`, having said why.
 * Free the settings either way. */
bool settings_read(Settings *settings, int argc, char *const *argv, ExitStatus *status);
/* Only a config file that is in memory. `path` is for messages. */
bool settings_parse(Settings *settings, const char *path, Bytes file, Error *error);
void settings_free(Settings *settings);
