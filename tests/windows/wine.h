/* Programs for Windows, in the prefix that run.sh has made. */
#pragma once
#include "tests/window/desktop.h"

/* Runs one of programs/ to its end, with no display. Returns its status. */
int wine_run(Process *process, const Scratch *scratch, const char *line);
/* A desktop, with nothing of Wine left running: that would hold on to an earlier display. */
Desktop *wine_open(void);
/* Starts the client that came out of the zip. */
void wine_start_client(Desktop *desktop, const char *flags);
/* Closes the client's window, asserts that it ends cleanly, and closes the desktop. */
void wine_close(Desktop *desktop);
