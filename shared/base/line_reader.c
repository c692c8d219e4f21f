#include "shared/base/line_reader.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/ascii.h"
#include "shared/base/choice.h"
#include "shared/base/unicode_text.h"

static const char BLANKS[] = " \t\f\v\x1a";

void lines_open(Lines *lines, const char *path, Bytes file, Error *error)
{
    *lines = (Lines){ .path = path, .error = error, .text = text_decode(file) };
    const char *text = (const char *)lines->text.data;
    if (strlen(text) < lines->text.size) {
        for (lines->mark.number = 1; *text; text++) {
            lines->mark.number += *text == '\n';
        }
        lines_fail(lines, "this is not a text file: it holds a zero byte");
    }
}

bool lines_close(Lines *lines)
{
    buffer_free(&lines->text);
    return !lines->failed;
}

static void skip_blanks(Lines *lines)
{
    lines->cursor += strspn(lines->line + lines->cursor, BLANKS);
}

bool lines_next(Lines *lines)
{
    while (!lines->failed && lines->mark.next < lines->text.size) {
        const char *start = (const char *)lines->text.data + lines->mark.next;
        size_t size = strcspn(start, "#\n");
        lines->mark.next += size + strcspn(start + size, "\n") + 1;
        lines->mark.number++;
        while (size > 0 && strchr(BLANKS, start[size - 1])) {
            size--;
        }
        if (size >= sizeof lines->line) {
            lines_fail(lines, "the line is longer than %d bytes", MAX_LINE_BYTES - 1);
        } else if (size > 0) {
            memcpy(lines->line, start, size);
            lines->line[size] = '\0';
            lines->cursor = 0;
            skip_blanks(lines);
            return true;
        }
    }
    return false;
}

bool lines_done(const Lines *lines)
{
    return lines->failed || lines->line[lines->cursor] == '\0';
}

/* Takes the text before the first of `stops`. */
static char *take_until(Lines *lines, const char *stops, const char *what)
{
    char *text = lines->line + lines->cursor;
    if (*text == '\0') {
        lines_fail(lines, "%s is missing", what);
    }
    lines->cursor += strcspn(text, stops);
    if (lines->line[lines->cursor] != '\0') {
        lines->line[lines->cursor++] = '\0';
        skip_blanks(lines);
    }
    return text;
}

char *lines_word(Lines *lines, const char *what)
{
    return take_until(lines, BLANKS, what);
}

char *lines_rest(Lines *lines, const char *what)
{
    return take_until(lines, "", what);
}

bool lines_take(Lines *lines, const char *keyword)
{
    const char *word = lines->line + lines->cursor;
    const size_t size = strlen(keyword);
    if (lines->failed || strcspn(word, BLANKS) != size || !ascii_same_n(word, keyword, size)) {
        return false;
    }
    lines_word(lines, keyword);
    return true;
}

int32_t lines_parse(Lines *lines, const char *text, NumberRule rule)
{
    int32_t value = rule.min * rule.scale;
    Error cause;
    if (!lines->failed && !number_parse(text, rule, &value, &cause)) {
        lines_fail(lines, "%s", cause.text);
    }
    return value;
}

int32_t lines_number(Lines *lines, NumberRule rule)
{
    return lines_parse(lines, lines_word(lines, rule.what), rule);
}

size_t lines_choice(Lines *lines, const char *what, const char *const *names, size_t count)
{
    size_t index = 0;
    Error cause;
    if (!choice_parse(lines_word(lines, what), what, names, count, &index, &cause)) {
        lines_fail(lines, "%s", cause.text);
    }
    return index;
}

void lines_expect_end(Lines *lines)
{
    if (!lines_done(lines)) {
        lines_fail(lines, "unexpected '%.40s'", lines_rest(lines, ""));
    }
}

void lines_fail(Lines *lines, const char *format, ...)
{
    if (lines->failed) {
        return;
    }
    lines->failed = true;
    char raw[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    char cause[sizeof raw]; /* It quotes the file, and is bound for a terminal. */
    text_clean_string(cause, sizeof cause, raw);
    error_set(lines->error, "%s:%u: %s", lines->path, lines->mark.number ? lines->mark.number : 1,
              cause);
}
