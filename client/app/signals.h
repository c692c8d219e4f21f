/* SIGINT and SIGTERM, asked for when it suits us, so that there is no handler and no global. */
#pragma once
#include <stdbool.h>

/* Holds them back from now on. Call before any thread starts, as threads inherit this. */
void signals_hold(void);
/* For a child process, which inherits it too. */
void signals_release(void);
bool signals_ask_to_stop(void);
