/* Reads a command, by the syntax that the table of commands gives for it. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/base/error.h"

enum { MAX_COMMAND_BYTES = 512, MAX_DURATION_DIGITS = 6 };

typedef struct Verb Verb;

/* All of its text has been through text_clean. */
typedef struct CommandLine {
    const Verb *verb; /* NULL for a blank line, a # comment or an unknown command. */
    char whole[MAX_COMMAND_BYTES];
    char who[MAX_COMMAND_BYTES];
    int64_t seconds; /* 0 for no end. */
    char text[MAX_COMMAND_BYTES];
} CommandLine;

typedef struct DurationText {
    char text[32];
} DurationText;

/* Takes any bytes. */
bool command_line_parse(Bytes line, CommandLine *out, Error *error);
/* Roughly, such as "3 hours". */
DurationText duration_to_text(int64_t seconds);
