#include "shared/platform/log.h"

#include <stdarg.h>
#include <time.h>

#include "shared/base/unicode_text.h"

void log_write(const Log *log, LogLevel level, const char *format, ...)
{
    static const char *const LEVELS[] = { "info", "warning", "error" };
    if (!log->stream || level < log->least) {
        return;
    }
    char raw[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    char line[sizeof raw]; /* Nothing quoted in it can forge a line or steer a terminal. */
    text_clean_string(line, sizeof line, raw);

    const time_t now = time(NULL);
    struct tm utc;
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &utc));
    fprintf(log->stream, "%s %s: %s\n", stamp, LEVELS[level], line);
    fflush(log->stream);
}
