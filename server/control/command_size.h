/* How long a command may be, wherever it is typed. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/base/error.h"

enum {
    MAX_COMMAND_BYTES = 511,   /* Without double quotes, since blupi-tool ctl adds some. */
    COMMAND_LINE_BYTES = 1024, /* With them, and with the line's end. */
};

static inline bool command_fits(Bytes line, Error *error)
{
    size_t size = 0;
    for (size_t i = 0; i < line.size; i++) {
        size += line.data[i] != '"' && line.data[i] != '\r';
    }
    return (size <= MAX_COMMAND_BYTES && line.size < COMMAND_LINE_BYTES) ||
           FAIL(error, "a command is at most %d bytes long", MAX_COMMAND_BYTES);
}
