/* Finding something in a list by part of its name. */
#pragma once
#include <string.h>

#include "shared/base/ascii.h"

/* In any letter case. An empty name contains nothing. */
static inline bool name_contains(const char *name, const char *part)
{
    const size_t size = strlen(part);
    while (*name != '\0' && !ascii_same_n(name, part, size)) {
        name++;
    }
    return *name != '\0';
}
