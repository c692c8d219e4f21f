#include "shared/platform/clock.h"

#include "shared/platform/windows/system.h"

enum { FILE_TIME_NANOS = 100 };

Nanos clock_now(void)
{
    LARGE_INTEGER count;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    /* In two parts, as the product would overflow within the hour. */
    return count.QuadPart / rate.QuadPart * SECOND +
           count.QuadPart % rate.QuadPart * SECOND / rate.QuadPart;
}

void clock_sleep_until(Nanos time)
{
    Sleep(milliseconds_until(time));
}

static Nanos nanos_of(FILETIME time)
{
    return ((Nanos)time.dwHighDateTime << 32 | time.dwLowDateTime) * FILE_TIME_NANOS;
}

Nanos clock_thread_time(void)
{
    FILETIME unused;
    FILETIME kernel;
    FILETIME user;
    GetThreadTimes(GetCurrentThread(), &unused, &unused, &kernel, &user);
    return nanos_of(kernel) + nanos_of(user);
}
