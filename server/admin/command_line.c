#include "server/admin/command_line.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "server/admin/commands.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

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

static void skip(const char **rest, size_t size)
{
    *rest += size;
    *rest += strspn(*rest, " ");
}

static bool take_phrase(const char **rest, const char *phrase)
{
    const size_t size = strlen(phrase);
    if (strncasecmp(*rest, phrase, size) != 0 || ((*rest)[size] != ' ' && (*rest)[size] != '\0')) {
        return false;
    }
    skip(rest, size);
    return true;
}

/* Up to a character of `ends`, unless it is wholly in quotes. */
static void take_text(const char **rest, const char *ends, char out[MAX_COMMAND_BYTES])
{
    const char *closing = **rest == '"' ? strchr(*rest + 1, '"') : NULL;
    const bool quoted = closing && strchr(ends, closing[1]);
    const size_t size = quoted ? (size_t)(closing - *rest - 1) : strcspn(*rest, ends);
    snprintf(out, MAX_COMMAND_BYTES, "%.*s", (int)size, *rest + quoted);
    skip(rest, quoted ? size + 2 : size);
}

/* What starts as a number must be a time, or a slip such as "10 m" would ban for ever. */
static bool take_duration(const char **rest, int64_t *seconds, Error *error)
{
    if (take_phrase(rest, "forever") || strspn(*rest, "+-.0123456789") == 0) {
        return true;
    }
    const size_t digits = strspn(*rest, "0123456789");
    const size_t size = strcspn(*rest, " ");
    for (size_t i = 0; i < COUNT_OF(UNITS); i++) {
        if (digits <= MAX_DURATION_DIGITS && size == digits + 1 &&
            (*rest)[digits] == UNITS[i].name[0]) {
            *seconds = strtoll(*rest, NULL, 10) * UNITS[i].seconds;
        }
    }
    if (*seconds == 0) {
        return FAIL(error, "'%.*s' is not a time: write 45s, 30m, 12h, 7d, 2w or forever",
                    (int)size, *rest);
    }
    skip(rest, size);
    return true;
}

/* Its first word may be that of a family, such as `admin`. */
static bool explain_unknown(const char *line, Error *error)
{
    const size_t size = strcspn(line, " ");
    Error usages = { "" };
    for (const Verb *verb = VERBS; verb->name; verb++) {
        if (strncasecmp(verb->name, line, size) == 0 && verb->name[size] == ' ') {
            error_set(&usages, "%s%s%s%s%s", usages.text, usages.text[0] ? ", " : "", verb->name,
                      verb->usage[0] ? " " : "", verb->usage);
        }
    }
    return usages.text[0] ? FAIL(error, "write: %s", usages.text)
                          : FAIL(error, "unknown command '%s': 'help' lists them", line);
}

bool command_line_parse(Bytes line, CommandLine *out, Error *error)
{
    *out = (CommandLine){ .verb = NULL };
    if (line.size >= MAX_COMMAND_BYTES) {
        return FAIL(error, "a command is at most %d bytes long", MAX_COMMAND_BYTES - 1);
    }
    text_clean(out->whole, sizeof out->whole, line);
    const char *rest = out->whole + (out->whole[0] == '/');
    if (*rest == '\0' || *rest == '#') {
        return true;
    }
    for (const Verb *verb = VERBS; verb->name && !out->verb; verb++) {
        out->verb = take_phrase(&rest, verb->name) ? verb : NULL;
    }
    if (!out->verb) {
        return explain_unknown(rest, error);
    }
    const uint32_t traits = out->verb->traits;
    if (traits & NEEDS_WHO) {
        take_text(&rest, " ", out->who);
    }
    if (traits & TAKES_TIME && !take_duration(&rest, &out->seconds, error)) {
        return false;
    }
    if (traits & (TAKES_TEXT | NEEDS_TEXT)) {
        take_text(&rest, "", out->text);
    }
    const bool missing =
        (traits & NEEDS_WHO && !out->who[0]) || (traits & NEEDS_TEXT && !out->text[0]);
    return (!missing && *rest == '\0') ||
           FAIL(error, "write: %s %s", out->verb->name, out->verb->usage);
}
