/* Lengths of time, as admins write and read them. */
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct DurationText {
    char text[32];
} DurationText;

/* The seconds in a word such as 30m, which is `size` bytes long. 0 if it is no such word. */
int64_t duration_parse(const char *word, size_t size);
/* Whether a sentence has a number or a unit in it, as in "1.5h" or "for a week". */
bool duration_is_mentioned(const char *text);
/* Roughly, such as "3 hours". */
DurationText duration_to_text(int64_t seconds);
