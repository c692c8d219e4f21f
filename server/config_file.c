#include "server/config_file.h"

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

static void set_option(Reader *reader, const Option *option, const char *value)
{
    const ConfigFile *file = reader->file;
    const size_t size = strlen(value) + 1;
    char *kept = (char *)buffer_extend(reader->strings, size);
    memcpy(kept, value, size);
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
            set_option(reader, &file->options[i], value);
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
