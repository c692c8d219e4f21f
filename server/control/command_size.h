/* How long a command may be, wherever it is typed. */
#pragma once
#include "shared/base/ascii.h"
#include "shared/base/line_reader.h"

enum {
    MAX_COMMAND_BYTES = 511, /* Without double quotes, since blupi-tool ctl adds some. */
    MAX_QUOTED_BYTES = 1023, /* With them. */
    /* `edit` has room for the longest line of a world. */
    COMMAND_LINE_BYTES = MAX_LINE_BYTES + 16,
};

static inline bool command_is_edit(Bytes line)
{
    const size_t size = sizeof "edit" - 1;
    return line.size >= size && ascii_same_n((const char *)line.data, "edit", size) &&
           (line.size == size || line.data[size] == ' ');
}

static inline bool command_fits(Bytes line, Error *error)
{
    if (command_is_edit(line)) {
        return line.size < COMMAND_LINE_BYTES ||
               FAIL(error, "a statement is at most %d bytes long", MAX_LINE_BYTES - 1);
    }
    size_t size = 0;
    for (size_t i = 0; i < line.size; i++) {
        size += line.data[i] != '"' && line.data[i] != '\r';
    }
    return (size <= MAX_COMMAND_BYTES && line.size <= MAX_QUOTED_BYTES) ||
           FAIL(error, "a command is at most %d bytes long", MAX_COMMAND_BYTES);
}
