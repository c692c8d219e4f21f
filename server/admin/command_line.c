#include "server/admin/command_line.h"

#include <stdio.h>
#include <string.h>

#include "server/admin/duration.h"
#include "shared/base/ascii.h"
#include "shared/base/unicode_text.h"

static void skip(const char **rest, size_t size)
{
    *rest += size;
    *rest += strspn(*rest, " ");
}

static bool take_phrase(const char **rest, const char *phrase)
{
    const size_t size = strlen(phrase);
    if (!ascii_same_n(*rest, phrase, size) || ((*rest)[size] != ' ' && (*rest)[size] != '\0')) {
        return false;
    }
    skip(rest, size);
    return true;
}

/* Up to a character of `ends`, unless it is wholly in quotes. */
static void take_text(const char **rest, const char *ends, char out[COMMAND_LINE_BYTES])
{
    const char *closing = **rest == '"' ? strchr(*rest + 1, '"') : NULL;
    const bool quoted = closing && strchr(ends, closing[1]);
    const size_t size = quoted ? (size_t)(closing - *rest - 1) : strcspn(*rest, ends);
    snprintf(out, COMMAND_LINE_BYTES, "%.*s", (int)size, *rest + quoted);
    skip(rest, quoted ? size + 2 : size);
}

/* Quotes round a time, or round a time and a reason, are the shell's or a habit. Others stay, so
 * that in them a reason may start with a number. */
static void unquote_time(char *terms)
{
    char *closing = *terms == '"' ? strchr(terms + 1, '"') : NULL;
    if (closing && duration_parse(terms + 1, strcspn(terms + 1, " \"")) > 0) {
        memmove(closing, closing + 1, strlen(closing));
        memmove(terms, terms + 1, strlen(terms));
    }
}

/* A time and a reason, either of which may be missing. What starts as a number must be a time, or a
 * slip such as "10 m" would ban for ever. */
static bool take_terms(const char **line, CommandLine *out, Error *error)
{
    char terms[COMMAND_LINE_BYTES];
    snprintf(terms, sizeof terms, "%s", *line);
    *line += strlen(*line);
    unquote_time(terms);
    const char *rest = terms;
    const bool forever = take_phrase(&rest, "forever");
    if (!forever && strspn(rest, "+-.0123456789") > 0) {
        const size_t size = strcspn(rest, " ");
        out->seconds = duration_parse(rest, size);
        if (out->seconds == 0) {
            return FAIL(error, "'%.*s' is not a time: write 45s, 30m, 12h, 7d, 2w or forever",
                        (int)size, rest);
        }
        skip(&rest, size);
    }
    take_text(&rest, "", out->text);
    out->stray_time = !forever && out->seconds == 0 && duration_is_mentioned(out->text);
    return true;
}

/* Its first word may be that of a family, such as `admin`. */
static bool explain_unknown(const Verb *verbs, const char *line, Error *error)
{
    const size_t size = strcspn(line, " ");
    Error usages = { "" };
    for (const Verb *verb = verbs; verb->name; verb++) {
        if (ascii_same_n(verb->name, line, size) && verb->name[size] == ' ') {
            error_set(&usages, "%s%s%s%s%s", usages.text, usages.text[0] ? ", " : "", verb->name,
                      verb->usage[0] ? " " : "", verb->usage);
        }
    }
    return usages.text[0] ? FAIL(error, "write: %s", usages.text)
                          : FAIL(error, "unknown command '%s': 'help' lists them", line);
}

bool command_line_parse(const Verb *verbs, Bytes line, CommandLine *out, Error *error)
{
    *out = (CommandLine){ .verb = NULL };
    if (!command_fits(line, error)) {
        return false;
    }
    text_clean(out->whole, sizeof out->whole, line);
    const char *rest = out->whole + (out->whole[0] == '/');
    if (*rest == '\0' || *rest == '#') {
        return true;
    }
    for (const Verb *verb = verbs; verb->name && !out->verb; verb++) {
        out->verb = take_phrase(&rest, verb->name) ? verb : NULL;
    }
    if (!out->verb) {
        return explain_unknown(verbs, rest, error);
    }
    const uint32_t traits = out->verb->traits;
    if (traits & NEEDS_WHO) {
        take_text(&rest, " ", out->who);
    }
    if (traits & TAKES_TIME && !take_terms(&rest, out, error)) {
        return false;
    }
    if (!(traits & TAKES_TIME) && traits & (TAKES_TEXT | NEEDS_TEXT)) {
        take_text(&rest, "", out->text);
    }
    const bool missing =
        (traits & NEEDS_WHO && !out->who[0]) || (traits & NEEDS_TEXT && !out->text[0]);
    return (!missing && *rest == '\0') ||
           FAIL(error, "write: %s %s", out->verb->name, out->verb->usage);
}
