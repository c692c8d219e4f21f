#include "shared/base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static void *checked(void *memory)
{
    if (!memory) {
        fputs("out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *memory_new(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

void memory_make_resident(void *zeroed, size_t size)
{
    enum { LEAST_PAGE_BYTES = 4096 };
    for (size_t at = 0; at < size; at += LEAST_PAGE_BYTES) {
        ((volatile uint8_t *)zeroed)[at] = 0;
    }
}

void *memory_resize(void *items, size_t count, size_t size)
{
    return checked(count > SIZE_MAX / size ? NULL : realloc(items, (count ? count : 1) * size));
}

void *memory_grow(void *items, size_t count, size_t size)
{
    /* The capacity is the count rounded up to a power of two, so it need not be stored. */
    if ((count & (count - 1)) != 0) {
        return items;
    }
    return memory_resize(items, 2 * count, size);
}
