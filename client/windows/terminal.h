/* Where standard output and error go, for a program that has no console window: to whatever they
 * were redirected to, or to the terminal that started it, or else to a log and message boxes. */
#pragma once
#include "shared/platform/file.h"

typedef struct Terminal {
    Path log;           /* Empty if standard error reaches somebody. */
    uint32_t code_page; /* The terminal's own, to give back. 0 if there is none. */
} Terminal;

Terminal terminal_open(void);
void terminal_close(const Terminal *terminal);

/* These open a message box, unless the text has been seen. The first shows all output so far. */
void terminal_show_output(const Terminal *terminal, bool failed);
void terminal_show_error(const Terminal *terminal, const Error *error);
