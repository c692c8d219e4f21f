/* What the Windows code has in common. The program's manifest makes UTF-8 its code page, so the
 * system's "A" functions and the C library take our text as it is. */
#pragma once
#include <windows.h>

#include "shared/base/error.h"
#include "shared/base/nanos.h"

/* What GetLastError or WSAGetLastError gave, in the user's language. */
Error system_error(DWORD code);

/* A timeout that ends no sooner than clock_now() reaches `time`. */
DWORD milliseconds_until(Nanos time);

/* MoveFileEx, written through to the disk. Returns 0, or the cause of failure. */
DWORD move_patiently(const char *from, const char *to, DWORD flags);
