/* With a thousand clients, nothing that is kept for one is still in the cache on its next turn. */
#pragma once
#include <stddef.h>

/* Asks the processor to fetch them, and does not wait. */
static inline void cache_prefetch_bytes(const void *bytes, size_t size)
{
    enum { CACHE_LINE = 64 };
    for (size_t at = 0; at < size; at += CACHE_LINE) {
        __builtin_prefetch((const char *)bytes + at);
    }
}
