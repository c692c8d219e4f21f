/* Reads a command, by the syntax that the table of commands gives for it. */
#pragma once
#include "server/admin/verb.h"
#include "server/control/command_size.h"
#include "shared/base/bytes.h"
#include "shared/base/error.h"

/* All of its text has been through text_clean. */
typedef struct CommandLine {
    const Verb *verb; /* NULL for a blank line, a # comment or an unknown command. */
    char whole[COMMAND_LINE_BYTES];
    char who[COMMAND_LINE_BYTES];
    int64_t seconds; /* 0 for no end. */
    char text[COMMAND_LINE_BYTES];
    bool stray_time; /* It has no end, and yet its text seems to hold a time. */
} CommandLine;

/* Takes any bytes. `verbs` ends with a row that has no name. */
bool command_line_parse(const Verb *verbs, Bytes line, CommandLine *out, Error *error);
