/* One line an event, with time and level. */
#pragma once
#include <stdio.h>

#include "shared/base/error.h"

typedef enum { LOG_INFO, LOG_WARNING, LOG_ERROR } LogLevel;

typedef struct Log {
    FILE *stream; /* Borrowed. NULL logs nothing. */
    LogLevel least;
} Log;

void log_write(const Log *log, LogLevel level, const char *format, ...) PRINTF_LIKE(3);
