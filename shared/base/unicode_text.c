#include "shared/base/unicode_text.h"

#include <stdbool.h>
#include <string.h>
#include <utf8proc.h>

typedef enum { ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;
enum { BYTE_ORDER_MARK = 0xFEFF, REPLACEMENT = 0xFFFD, MAX_MARKS_IN_A_ROW = 3 };

/* By the byte-order mark or, without one, by the zero half of a first ASCII character. */
static Encoding guess_encoding(Bytes file)
{
    if (file.size < 2) {
        return ENCODING_UTF8;
    }
    const uint8_t first = file.data[0];
    const uint8_t second = file.data[1];
    if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) {
        return ENCODING_UTF16_LITTLE;
    }
    if ((first == 0xFE && second == 0xFF) || (first == 0 && second != 0)) {
        return ENCODING_UTF16_BIG;
    }
    return ENCODING_UTF8;
}

static int32_t next_utf16_unit(Bytes file, size_t *at, Encoding encoding)
{
    if (file.size - *at < 2) {
        *at = file.size;
        return REPLACEMENT;
    }
    const uint8_t *unit = file.data + *at;
    *at += 2;
    return encoding == ENCODING_UTF16_BIG ? unit[0] << 8 | unit[1] : load_u16(unit);
}

static int32_t next_character(Bytes file, size_t *at, Encoding encoding)
{
    int32_t code = 0;
    if (encoding == ENCODING_UTF8) {
        const utf8proc_ssize_t size =
            utf8proc_iterate(file.data + *at, (utf8proc_ssize_t)(file.size - *at), &code);
        if (size <= 0) {
            return file.data[(*at)++];
        }
        *at += (size_t)size;
        return code;
    }
    code = next_utf16_unit(file, at, encoding);
    if ((code & 0xFC00) == 0xD800) {
        size_t after = *at;
        const int32_t low = next_utf16_unit(file, &after, encoding);
        if ((low & 0xFC00) == 0xDC00) { /* Half a pair must not swallow what follows it. */
            code = 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
            *at = after;
        }
    }
    return utf8proc_codepoint_valid(code) ? code : REPLACEMENT;
}

Buffer text_decode(Bytes file)
{
    const Encoding encoding = guess_encoding(file);
    Buffer text = { 0 };
    int32_t previous = 0;
    for (size_t at = 0; at < file.size;) {
        int32_t code = next_character(file, &at, encoding);
        const bool skipped = code == BYTE_ORDER_MARK || (code == '\n' && previous == '\r');
        previous = code;
        if (skipped) {
            continue;
        }
        if (code == '\r') {
            code = '\n';
        } else if (code > 0x7F && utf8proc_category(code) == UTF8PROC_CATEGORY_ZS) {
            code = ' '; /* A no-break space, pasted from a web page. */
        }
        uint8_t encoded[4];
        buffer_append(&text, encoded, (size_t)utf8proc_encode_char(code, encoded));
    }
    *buffer_extend(&text, 1) = '\0';
    text.size--;
    return text;
}

typedef enum { GLYPH_HIDDEN, GLYPH_SPACE, GLYPH_MARK, GLYPH_VISIBLE } GlyphClass;

static GlyphClass classify(int32_t code)
{
    enum { BRAILLE_BLANK = 0x2800 };
    const utf8proc_property_t *property = utf8proc_get_property(code);
    if (code == '\t' || code == BRAILLE_BLANK) {
        return GLYPH_SPACE;
    }
    if (property->ignorable) {
        return GLYPH_HIDDEN;
    }
    switch (property->category) {
    case UTF8PROC_CATEGORY_ZS:
        return GLYPH_SPACE;
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_ME:
        return GLYPH_MARK;
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_CN:
    case UTF8PROC_CATEGORY_CO:
    case UTF8PROC_CATEGORY_CS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
        return GLYPH_HIDDEN;
    default:
        return GLYPH_VISIBLE;
    }
}

/* Persian and the scripts of India and Sri Lanka are spelled with joiners between their letters. */
static bool takes_joiners(int32_t code)
{
    return code >= 0x0600 && code <= 0x0DFF;
}

void text_clean(char *out, size_t capacity, Bytes text)
{
    size_t used = 0;
    Bytes gap = { 0 }; /* A space or a joiner, which waits for something visible to follow it. */
    int32_t last = 0;
    uint32_t marks = 0;
    for (size_t at = 0; at < text.size;) {
        int32_t code = 0;
        const uint8_t *source = text.data + at;
        const utf8proc_ssize_t read =
            utf8proc_iterate(source, (utf8proc_ssize_t)(text.size - at), &code);
        const size_t size = read > 0 ? (size_t)read : 1;
        at += size;
        const GlyphClass glyph = read > 0 ? classify(code) : GLYPH_HIDDEN;
        if (glyph == GLYPH_SPACE && used > 0) {
            gap = (Bytes){ (const uint8_t *)" ", 1 };
        } else if ((code == 0x200C || code == 0x200D) && gap.size == 0 && takes_joiners(last)) {
            gap = (Bytes){ source, size };
        }
        const bool space = gap.size == 1;
        if (glyph == GLYPH_VISIBLE) {
            marks = 0;
        } else if (glyph != GLYPH_MARK || used == 0 || space || ++marks > MAX_MARKS_IN_A_ROW) {
            continue;
        }
        const size_t between = space || takes_joiners(code) ? gap.size : 0;
        if (used + between + size >= capacity) {
            break;
        }
        memcpy(out + used, between > 0 ? gap.data : source, between);
        memcpy(out + used + between, source, size);
        used += between + size;
        gap.size = 0;
        last = code;
    }
    out[used] = '\0';
}

void text_clean_string(char *out, size_t capacity, const char *text)
{
    text_clean(out, capacity, bytes_of_string(text));
}

size_t text_line_size(const char *text, size_t most)
{
    const char *end = memchr(text, '\0', most);
    size_t size = end ? (size_t)(end - text) : most;
    if (text[size] == '\0') {
        return size;
    }
    for (size_t space = most; space > most / 2; space--) {
        if (text[space] == ' ') {
            return space;
        }
    }
    while (size > most - 3 && ((uint8_t)text[size] & 0xC0) == 0x80) {
        size--;
    }
    return size;
}

char *text_cut_piece(char **rest, const char *separators)
{
    char *piece = *rest + strspn(*rest, separators);
    char *end = piece + strcspn(piece, separators);
    *rest = *end ? end + 1 : end;
    *end = '\0';
    return *piece ? piece : NULL;
}
