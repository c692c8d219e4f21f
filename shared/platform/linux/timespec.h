/* Our times as the system takes them. */
#pragma once
#include <time.h>

#include "shared/base/nanos.h"

static inline struct timespec timespec_of(Nanos time)
{
    return (struct timespec){ .tv_sec = time / SECOND, .tv_nsec = time % SECOND };
}
