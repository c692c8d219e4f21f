/* An INI file, through inih, whose keys are the names of command-line options. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/base/options.h"

typedef struct ConfigValue {
    const char *key;
    uint32_t line;
    bool all_comment; /* It is empty, because it starts with a semicolon. */
} ConfigValue;

typedef struct ConfigFile {
    const char *path; /* For messages. */
    Bytes contents;
    const char *section;
    const Option *options;
    size_t option_count;
    /* Sees each value once it is stored, for what an Option cannot express. May be NULL. */
    bool (*check)(void *context, const ConfigValue *value, Error *error);
    void *context;
} ConfigFile;

/* Sets the options that the file names. Their text lives in `strings`, which the caller frees. */
bool config_file_read(const ConfigFile *file, Buffer *strings, Error *error);
