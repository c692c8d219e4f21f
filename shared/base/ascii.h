/* Comparing keywords in any letter case, which C11 has no call for. Other bytes must be equal. */
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline int ascii_lower(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

/* Of at most the first `size` bytes. */
static inline bool ascii_same_n(const char *a, const char *b, size_t size)
{
    for (; size > 0 && *a != '\0' && ascii_lower(*a) == ascii_lower(*b); size--) {
        a++, b++;
    }
    return size == 0 || *a == *b;
}

static inline bool ascii_same(const char *a, const char *b)
{
    return ascii_same_n(a, b, SIZE_MAX);
}
