#include "shared/platform/windows/system.h"

#include <string.h>

#include "shared/platform/clock.h"

Error system_error(DWORD code)
{
    const DWORD flags =
        FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
    Error error;
    DWORD size = FormatMessageA(flags, NULL, code, 0, error.text, sizeof error.text, NULL);
    while (size > 0 && strchr(". \r\n", error.text[size - 1])) {
        error.text[--size] = '\0';
    }
    if (size == 0) {
        error_set(&error, "error %lu of Windows", code);
    }
    return error;
}

DWORD milliseconds_until(Nanos time)
{
    const Nanos now = clock_now();
    const Nanos milliseconds = time > now ? (time - now - 1) / MILLISECOND + 1 : 0;
    return milliseconds < INFINITE ? (DWORD)milliseconds : INFINITE;
}
