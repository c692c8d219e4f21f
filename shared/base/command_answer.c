#include "shared/base/command_answer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void answer_line(Answer *answer, const char *format, ...)
{
    char line[sizeof(Error) + 64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    buffer_append(&answer->text, line, strlen(line));
    buffer_append(&answer->text, "\n", 1);
}

void answer_failure(Answer *answer, const char *format, ...)
{
    Error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    answer_line(answer, "error: %s", cause.text);
    answer->failed = true;
}
