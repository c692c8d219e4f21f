#include "server/config_file.h"

#include <ctype.h>
#include <ini.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "shared/base/lines.h"
#include "shared/base/memory.h"

/* inih parses, and our own reader feeds it, so that this file too may be saved in any encoding and
 * its errors name their line. */
typedef struct Reader {
    const ConfigFile *file;
    Lines lines;
    const char *line; /* The one that inih has been given, within `lines`. */
    Buffer *strings;
} Reader;

static char *next_line(char *out, int capacity, void *context)
{
    Reader *reader = context;
    Lines *lines = &reader->lines;
    if (lines->failed || lines->mark.next >= lines->text.size) {
        return NULL;
    }
    /* Whole, as a # may be part of a password; unindented, or inih would join it to the last. */
    const char *start = (const char *)lines->text.data + lines->mark.next;
    const char *text = start + strspn(start, " \t");
    const size_t size = strcspn(text, "\n");
    lines->mark.next += (size_t)(text - start) + size + 1;
    lines->mark.number++;
    reader->line = text;
    const bool comment = *text == '#' || *text == ';';
    if (!comment && size + 3 > (size_t)capacity) {
        lines_fail(lines, "the line is longer than %d bytes", capacity - 3);
        return NULL;
    }
    snprintf(out, (size_t)capacity, "%.*s\n", comment ? 0 : (int)size, text);
    return out;
}

static void set_flag(Lines *lines, const Option *option, const char *value)
{
    static const char *const WORDS[] = { "no", "yes", "false", "true", "off", "on", "0", "1" };
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        if (strcasecmp(value, WORDS[i]) == 0) {
            *option->flag = i % 2;
            return;
        }
    }
    lines_fail(lines, "%s must be yes or no, not '%.40s'", option->name, value);
}

/* Takes a value in double quotes whole, from the line, as inih has cut it at any " ;". Any other
 * also ends at a # that stands alone, which leaves names such as "Server #1" as they are. */
static Bytes written_value(const char *line, const char *value)
{
    const char *open = *value == '"' ? strchr(line, '"') + 1 : "";
    for (const char *at = open; *at != '\0' && *at != '\n'; at++) {
        const char next = at[1 + strspn(at + 1, " \t\r")];
        const bool comment = next != at[1] && (next == '#' || next == ';');
        if (*at == '"' && (next == '\0' || next == '\n' || comment)) {
            return (Bytes){ (const uint8_t *)open, (size_t)(at - open) };
        }
    }
    size_t size = 0;
    while (value[size] != '\0') {
        const char *next = value + size + strspn(value + size, " \t");
        if (next > value + size && *next == '#' && (next[1] == '\0' || isblank((uint8_t)next[1]))) {
            break;
        }
        size++;
    }
    return (Bytes){ (const uint8_t *)value, size };
}

static void set_option(Reader *reader, const Option *option, Bytes value)
{
    const ConfigFile *file = reader->file;
    char *kept = (char *)buffer_extend(reader->strings, value.size + 1);
    memcpy(kept, value.data, value.size);
    kept[value.size] = '\0';
    Error cause;
    if (option->flag) {
        set_flag(&reader->lines, option, kept);
    } else if (!option_store(option, option->name, kept, &cause) ||
               (file->check &&
                !file->check(file->context, option->name, reader->lines.mark.number, &cause))) {
        lines_fail(&reader->lines, "%s", cause.text);
    }
}

static int take_pair(void *context, const char *section, const char *key, const char *value)
{
    Reader *reader = context;
    const ConfigFile *file = reader->file;
    if (strcasecmp(section, file->section) != 0) {
        lines_fail(&reader->lines, "'%.40s' must stand under [%s]", key, file->section);
        return 1;
    }
    for (size_t i = 0; i < file->option_count; i++) {
        if (strcasecmp(key, file->options[i].name) == 0) {
            set_option(reader, &file->options[i], written_value(reader->line, value));
            return 1;
        }
    }
    lines_fail(&reader->lines, "unknown key '%.40s' (--help lists them)", key);
    return 1;
}

bool config_file_read(const ConfigFile *file, Buffer *strings, Error *error)
{
    Reader reader = { .file = file, .strings = strings };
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
