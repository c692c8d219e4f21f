#include "server/admin/duration.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/ascii.h"
#include "shared/base/memory.h"

enum { MAX_DIGITS = 6 };

static const char DIGITS[] = "0123456789";

/* Each is written as its first letter. */
static const struct {
    const char *name;
    int32_t seconds;
} UNITS[] = {
    { "second", 1 }, { "minute", 60 }, { "hour", 3600 }, { "day", 86400 }, { "week", 604800 }
};

DurationText duration_to_text(int64_t seconds)
{
    size_t unit = 0;
    while (unit + 1 < COUNT_OF(UNITS) && seconds / 2 >= UNITS[unit + 1].seconds) {
        unit++;
    }
    const int32_t size = UNITS[unit].seconds;
    const long long count = seconds / size + (seconds % size > size / 2);
    DurationText text;
    snprintf(text.text, sizeof text.text, "%lld %s%s", count, UNITS[unit].name,
             count == 1 ? "" : "s");
    return text;
}

int64_t duration_parse(const char *word, size_t size)
{
    const size_t digits = strspn(word, DIGITS);
    for (size_t i = 0; digits <= MAX_DIGITS && size == digits + 1 && i < COUNT_OF(UNITS); i++) {
        if (word[digits] == UNITS[i].name[0]) {
            return strtoll(word, NULL, 10) * UNITS[i].seconds;
        }
    }
    return 0;
}

bool duration_is_mentioned(const char *text)
{
    static const char *const WORDS[] = { "sec", "min", "hour", "day", "week", "month", "year" };
    for (const char *at = text; *at != '\0'; at += strcspn(at, " ")) {
        at += strspn(at, " (\"'");
        for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
            if (ascii_same_n(at, WORDS[i], strlen(WORDS[i]))) {
                return true;
            }
        }
    }
    return strpbrk(text, DIGITS) != NULL;
}
