#include "server/app/config_file.h"

#include <ctype.h>
#include <ini.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/ascii.h"
#include "shared/base/line_reader.h"
#include "shared/base/memory.h"

/* inih finds the sections and keys, and our own reader feeds it, so that this file too may be saved
 * in any encoding and its errors name their line. Values are taken from the line itself, as inih
 * has room for only 200 bytes, and knows no quotes. */
typedef struct ConfigReader {
    const ConfigFile *file;
    Lines lines;
    const char *line; /* The one that inih has been given, within `lines`. */
    Buffer *strings;
} ConfigReader;

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, " \t\v\f");
}

static bool is_end(const char *text)
{
    return *text == '\0' || *text == '\n';
}

static bool is_comment_or_end(const char *text)
{
    return is_end(text) || *text == '#' || *text == ';';
}

static char *next_line(char *out, int capacity, void *context)
{
    ConfigReader *reader = context;
    Lines *lines = &reader->lines;
    if (lines->failed || lines->mark.next >= lines->text.size) {
        return NULL;
    }
    /* Whole, as a # may be part of a password; unindented, or inih would join it to the last. */
    const char *start = (const char *)lines->text.data + lines->mark.next;
    const char *text = skip_blanks(start);
    const size_t size = strcspn(text, "\n");
    lines->mark.next += (size_t)(text - start) + size + 1;
    lines->mark.number++;
    reader->line = text;
    const size_t heading = *text == '[' ? strcspn(text, "]\n") : size;
    if (heading < size && heading + strcspn(text + heading, "=:\n") < size &&
        !is_comment_or_end(skip_blanks(text + heading + 1))) {
        lines_fail(lines, "a setting needs a line of its own, after the one with [%s]",
                   reader->file->section); /* inih would pass over it. */
        return NULL;
    }
    const size_t room = (size_t)capacity - 3;
    snprintf(out, (size_t)capacity, "%.*s\n", (int)(size < room ? size : room), text);
    return out;
}

static void set_flag(Lines *lines, const Option *option, const char *value)
{
    static const char *const WORDS[] = { "no", "yes", "false", "true", "off", "on", "0", "1" };
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        if (ascii_same(value, WORDS[i])) {
            *option->flag = i % 2;
            return;
        }
    }
    lines_fail(lines, "%s must be yes or no, not '%.40s'", option->name, value);
}

/* One in double quotes is taken whole. Any other ends at a ; after a blank, or at a # that stands
 * alone, which leaves names such as "Server #1" as they are. */
static Bytes written_value(const char *after_key)
{
    const char *value = skip_blanks(after_key);
    for (const char *at = value + 1; *value == '"' && !is_end(at); at++) {
        const char *next = *at == '"' ? skip_blanks(at + 1) : NULL;
        if (next && (is_end(next) || (next > at + 1 && is_comment_or_end(next)))) {
            return (Bytes){ (const uint8_t *)value + 1, (size_t)(at - value - 1) };
        }
    }
    const char *end = value;
    for (const char *next = value; !is_end(next); next = skip_blanks(end = next + 1)) {
        const bool alone = *next == '#' && (is_end(next + 1) || isblank((uint8_t)next[1]));
        if ((*next == ';' && isspace((uint8_t)next[-1])) || (alone && next > end)) {
            break;
        }
    }
    return (Bytes){ (const uint8_t *)value, (size_t)(end - value) };
}

static void set_option(ConfigReader *reader, const Option *option)
{
    const ConfigFile *file = reader->file;
    const char *after_key = reader->line + strcspn(reader->line, "=:") + 1;
    const Bytes value = written_value(after_key);
    const ConfigValue seen = { option->name, reader->lines.mark.number,
                               value.size == 0 && *skip_blanks(after_key) == ';' };
    char *kept = (char *)buffer_extend(reader->strings, value.size + 1);
    memcpy(kept, value.data, value.size);
    kept[value.size] = '\0';
    Error cause;
    if (option->flag) {
        set_flag(&reader->lines, option, kept);
    } else if (!option_store(option, option->name, kept, &cause) ||
               (file->check && !file->check(file->context, &seen, &cause))) {
        lines_fail(&reader->lines, "%s", cause.text);
    }
}

static int take_pair(void *context, const char *section, const char *key, const char *value)
{
    (void)value;
    ConfigReader *reader = context;
    const ConfigFile *file = reader->file;
    if (!ascii_same(section, file->section)) {
        lines_fail(&reader->lines, "'%.40s' must stand under [%s]", key, file->section);
        return 1;
    }
    for (size_t i = 0; i < file->option_count; i++) {
        if (ascii_same(key, file->options[i].name)) {
            set_option(reader, &file->options[i]);
            return 1;
        }
    }
    lines_fail(&reader->lines, "unknown key '%.40s' (--help lists them)", key);
    return 1;
}

bool config_file_read(const ConfigFile *file, Buffer *strings, Error *error)
{
    ConfigReader reader = { .file = file, .strings = strings };
    lines_open(&reader.lines, file->path, file->contents, error);
    /* Room for every value from the start, so that none moves. */
    buffer_extend(strings, reader.lines.text.size + 1);
    strings->size = 0;
    const int bad_line = ini_parse_stream(next_line, &reader, take_pair, &reader);
    if (bad_line != 0) {
        reader.lines.failed = false; /* It comes before any other error. */
        reader.lines.mark.number = (uint32_t)bad_line;
        lines_fail(&reader.lines, "expected [%s] or key = value", file->section);
    }
    return lines_close(&reader.lines);
}
