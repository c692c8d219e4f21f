#include "shared/platform/windows/system.h"

#include <string.h>

#include "shared/platform/clock.h"

/* A file cannot be replaced while another program has it open, as a virus scanner briefly does. */
static const Nanos REPLACING_PATIENCE = 2 * SECOND;
static const Nanos REPLACING_PAUSE = 20 * MILLISECOND;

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

DWORD move_patiently(const char *from, const char *to, DWORD flags)
{
    const Nanos deadline = clock_now() + REPLACING_PATIENCE;
    while (!MoveFileExA(from, to, flags | MOVEFILE_WRITE_THROUGH)) {
        const DWORD cause = GetLastError();
        const bool in_use = cause == ERROR_ACCESS_DENIED || cause == ERROR_SHARING_VIOLATION;
        if (!in_use || clock_now() >= deadline) {
            return cause;
        }
        clock_sleep_until(clock_now() + REPLACING_PAUSE);
    }
    return 0;
}
