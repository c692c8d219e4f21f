/* What a reader accepted but thinks the user should know. */
#pragma once
#include <stdint.h>

#include "shared/base/error.h"
#include "shared/sim/units.h"

enum { MAX_WARNINGS = 48 };

typedef struct Warnings {
    char items[MAX_WARNINGS][160];
    bool placed[MAX_WARNINGS]; /* Whether each is about a place, and which. */
    Cell places[MAX_WARNINGS];
    uint32_t count;
} Warnings;

/* How often something was found, and where first. */
typedef struct Places {
    uint32_t count;
    Cell first;
} Places;

static inline void places_add(Places *places, Cell cell, uint32_t count)
{
    places->first = places->count == 0 ? cell : places->first;
    places->count += count;
}

/* When the list is full, its last item says so. */
void warnings_add(Warnings *warnings, const char *format, ...) PRINTF_LIKE(2);
/* Says where the last one is. */
void warnings_point_at(Warnings *warnings, Cell place);
/* Adds "KIND: COUNT FATE", unless the count is 0. */
void warnings_tally(Warnings *warnings, const char *kind, uint32_t count, const char *fate);
/* The same, and then the first place. */
void warnings_places(Warnings *warnings, const char *kind, Places places, const char *fault);
