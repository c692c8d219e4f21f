/* Decimal numbers, read without floats or the locale, so that a file means the same everywhere. */
#pragma once
#include "shared/base/error.h"

#include <stdint.h>

/* What a number may be. It is stored times `scale`, rounded; with a scale of 1 it must be whole. */
typedef struct NumberRule {
    const char *what; /* For messages: "the speed". */
    int32_t min;      /* As written, before scaling. */
    int32_t max;
    int32_t scale;
} NumberRule;

bool number_parse(const char *text, NumberRule rule, int32_t *out, Error *error);
