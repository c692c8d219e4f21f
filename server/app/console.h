/* Lines from standard input, whatever that is: a terminal, a pipe, a file or nothing. */
#pragma once
#include <stdbool.h>

#include "server/control/command_size.h"
#include "shared/base/nanos.h"

typedef struct Console {
    bool ended;
    Nanos resting_until;
    uint8_t input[1024]; /* From `next` to `end`, read and not yet taken. */
    size_t next;
    size_t end;
    uint8_t line[COMMAND_LINE_BYTES]; /* The rest of a longer one, which is refused, is left out. */
    size_t size;
} Console;

/* Call it before opening any file, which could else take the number of a closed standard stream. */
Console console_open(void);
/* The file to wait on, or -1 if there is no use in waiting. */
int console_file(const Console *console, Nanos now);
/* Reads once, for when the file is ready. */
void console_read(Console *console, Nanos now);
/* The next whole line of what has been read. It lasts until the next call. */
bool console_take_line(Console *console, Bytes *line);
