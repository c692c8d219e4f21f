#include "server/records/job.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

TimeText time_to_text(int64_t ticks)
{
    const long long seconds = ticks / TICKS_PER_SECOND;
    TimeText text;
    snprintf(text.text, sizeof text.text, "%d:%02d.%02d", (int)(seconds / 60), (int)(seconds % 60),
             (int)(ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND));
    return text;
}

void job_say(Job *job, const char *format, ...)
{
    char line[2 * sizeof(Error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    buffer_append(&job->text, line, strlen(line));
    buffer_append(&job->text, "\n", 1);
}

void job_free(Job *job)
{
    free(job->claims);
    buffer_free(&job->bytes);
    buffer_free(&job->text);
}

void board_view_free(BoardView *view)
{
    for (League league = 0; league < LEAGUE_COUNT; league++) {
        buffer_free(&view->leagues[league].run);
    }
}
