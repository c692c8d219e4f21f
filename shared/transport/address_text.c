#include "shared/transport/address_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/base/unicode_text.h"
#include "shared/protocol/protocol.h"

enum { MAX_PARTS = 12, SHOWN_BYTES = 80 };

static const char DIGITS[] = "0123456789";
static const char WRAPPERS[] = "\"'`<>()[]{}*|,;!";
static const char *const LABELS[] = { "connect", "+connect", "join", "server", "address", "ip",
                                      "host",    "udp",      "to",   "at",     "on" };

/* What lies between spaces and colons. */
typedef struct AddressPart {
    const char *text;
    bool glued; /* To the part before it, by a colon alone. */
    bool before_colon;
} AddressPart;

typedef struct AddressReading {
    char shown[SHOWN_BYTES]; /* For messages. */
    char plain[MAX_ADDRESS_TEXT];
    AddressPart parts[MAX_PARTS]; /* They point into `plain`. Past the last, the text is empty. */
    uint32_t count;
    bool port_in_path;
} AddressReading;

static int32_t plain_character(int32_t code)
{
    enum { IDEOGRAPHIC_FULL_STOP = 0x3002, RATIO = 0x2236 };
    if (code < 0x80) {
        return code == '\\' ? '/' : code < ' ' || strchr(WRAPPERS, code) ? ' ' : code;
    }
    const char *category = utf8proc_category_string(code);
    if (code == IDEOGRAPHIC_FULL_STOP || code == RATIO) {
        return code == RATIO ? ':' : '.';
    }
    if (strcmp(category, "Pd") == 0) {
        return '-';
    }
    return strchr("LMN", category[0]) ? code : ' ';
}

/* Lower case, of the usual width, and with spaces for whatever only wraps an address. */
static bool make_plain(const char *text, char plain[MAX_ADDRESS_TEXT])
{
    Buffer decoded = text_decode(bytes_of_string(text));
    uint8_t *folded = utf8proc_NFKC_Casefold(decoded.data);
    const bool fits = folded && strlen((char *)folded) < MAX_ADDRESS_TEXT;
    uint8_t *out = (uint8_t *)plain;
    for (const uint8_t *at = folded; fits && *at != '\0';) {
        int32_t code = 0;
        at += utf8proc_iterate(at, -1, &code);
        out += utf8proc_encode_char(plain_character(code), out);
    }
    *out = '\0';
    free(folded);
    buffer_free(&decoded);
    return fits;
}

static bool consists_of(const char *text, const char *characters)
{
    return text[0] != '\0' && text[strspn(text, characters)] == '\0';
}

static char *after(char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : text;
}

/* Of a link, leaves only what names the server. */
static char *strip_link(AddressReading *reading, char *word)
{
    char *scheme_end = word + strspn(word, "abcdefghijklmnopqrstuvwxyz0123456789+-");
    word = after(scheme_end, ":/") != scheme_end ? scheme_end + 1 : word;
    if (word[0] == '/') {
        word = after(after(word + strspn(word, "/"), "connect/"), "join/");
    }
    char *path = word + strcspn(word, "/?#");
    reading->port_in_path |=
        *path != '\0' && (consists_of(path + 1, "0123456789/.") && strpbrk(path, DIGITS));
    reading->port_in_path |= strstr(path, "port=") != NULL;
    *path = '\0';
    return word;
}

static bool is_ipv6(const char *word)
{
    const char *end = word + strspn(word, "0123456789abcdef:");
    const char *colon = strchr(word, ':');
    const char *second = colon ? strchr(colon + 1, ':') : NULL;
    return second && second < end;
}

static bool too_much(const AddressReading *reading, Error *error)
{
    return FAIL(error, "'%s' is more than one address: write only HOST or HOST:PORT",
                reading->shown);
}

static bool cut_up(AddressReading *reading, Error *error)
{
    char *words = reading->plain;
    for (char *word; (word = text_cut_piece(&words, " "));) {
        word = strip_link(reading, word);
        if (strchr(word, '@')) { /* Not shown, as a password may go before it. */
            return FAIL(error, "an address takes no user name: leave out all up to the '@'");
        }
        if (is_ipv6(word)) {
            return FAIL(error, "'%s' looks like IPv6, and only IPv4 is supported", reading->shown);
        }
        char *pieces = word;
        const char *last_colon = strrchr(word, ':');
        for (char *piece; (piece = text_cut_piece(&pieces, ":"));) {
            if (reading->count == MAX_PARTS - 1) {
                return too_much(reading, error);
            }
            for (size_t size = strlen(piece); size > 0 && piece[size - 1] == '.'; size--) {
                piece[size - 1] = '\0';
            }
            if (piece[0] != '\0') {
                reading->parts[reading->count++] =
                    (AddressPart){ piece, piece != word, last_colon && piece < last_colon };
            }
        }
    }
    for (uint32_t i = reading->count; i < MAX_PARTS; i++) {
        reading->parts[i].text = "";
    }
    return true;
}

static bool is(const AddressPart *part, const char *word)
{
    return strcmp(part->text, word) == 0;
}

/* A machine may be called "server" too, so what follows must be able to be the host. */
static bool is_label(const AddressPart *part)
{
    const AddressPart *next = part + 1;
    bool listed = false;
    for (size_t i = 0; i < COUNT_OF(LABELS); i++) {
        listed |= is(part, LABELS[i]);
    }
    return listed && !is(next, "") && !is(next, "port") && !consists_of(next->text, DIGITS) &&
           (!next->glued || strchr(next->text, '.'));
}

/* Routers pad with zeros, which a resolver would take for octal. As there, the last of fewer than
 * four numbers fills the rest: 127.1 is 127.0.0.1. */
static bool read_numbers(const char *text, HostAndPort *parts, Error *error)
{
    uint64_t host = 0;
    char *end = NULL;
    const char *at = text;
    for (int32_t bits = 32; !end || *end != '\0'; bits -= 8, at = end + 1) {
        const uint64_t number = strtoull(at, &end, 10);
        const bool last = *end == '\0';
        if (end == at || bits == 0 || number >> (last ? bits : 8) != 0) {
            return FAIL(error,
                        "'%.80s' is not an IPv4 address, which is four numbers up to 255. A port "
                        "goes after a colon",
                        text);
        }
        host |= last ? number : number << (bits - 8);
    }
    if (host > 0 && host <= UINT16_MAX && !strchr(text, '.')) {
        return FAIL(error, "'%.80s' is only a port: write HOST:PORT", text);
    }
    snprintf(parts->host, sizeof parts->host, "%u.%u.%u.%u", (uint8_t)(host >> 24),
             (uint8_t)(host >> 16), (uint8_t)(host >> 8), (uint8_t)host);
    return true;
}

static bool read_host(const AddressReading *reading, const char *text, HostAndPort *parts,
                      Error *error)
{
    if (consists_of(text, "0123456789.")) {
        return read_numbers(text, parts, error);
    }
    if (text[0] == '\0' || strlen(text) >= sizeof parts->host || strpbrk(text, "$%&+=^~\x7F")) {
        return FAIL(error, "'%s' is not an address: write HOST or HOST:PORT", reading->shown);
    }
    snprintf(parts->host, sizeof parts->host, "%s", text);
    return true;
}

static bool read_any(const char *text, int32_t least_port, HostAndPort *parts, bool *has_port,
                     Error *error)
{
    AddressReading reading = { .count = 0 };
    text_clean_string(reading.shown, sizeof reading.shown, text);
    if (strlen(text) >= MAX_ADDRESS_TEXT || !make_plain(text, reading.plain)) {
        return FAIL(error, "'%s...' is too long for an address", reading.shown);
    }
    if (!cut_up(&reading, error)) {
        return false;
    }
    const AddressPart *part = reading.parts;
    while (is_label(part)) {
        part++;
    }
    const bool port_is_due = part->before_colon; /* As a script's unset variable leaves it. */
    if (!read_host(&reading, part++->text, parts, error)) {
        return false;
    }
    int32_t port = DEFAULT_PORT;
    *has_port = false;
    for (; !is(part, ""); part++) {
        if (!*has_port && (part->glued || consists_of(part->text, DIGITS))) {
            *has_port = true;
            if (!number_parse(part->text, (NumberRule){ "the port", least_port, UINT16_MAX, 1 },
                              &port, error)) {
                return false;
            }
        } else if (!is(part, "on") && !is(part, "port") && !is(part, "udp")) {
            return too_much(&reading, error);
        }
    }
    parts->port = (uint16_t)port;
    if (port_is_due && !*has_port) {
        return FAIL(error, "'%s' has no port after its colon: write HOST or HOST:PORT",
                    reading.shown);
    }
    return *has_port || !reading.port_in_path ||
           FAIL(error, "'%s' may end in a port or in a path: write HOST:PORT", reading.shown);
}

bool address_read(const char *text, HostAndPort *parts, bool *has_port, Error *error)
{
    return read_any(text, 0, parts, has_port, error);
}

bool address_split(const char *text, HostAndPort *parts, Error *error)
{
    bool has_port = false;
    return read_any(text, 1, parts, &has_port, error);
}

bool address_same(const char *one, const char *other)
{
    HostAndPort first;
    HostAndPort second;
    Error ignored;
    return address_split(one, &first, &ignored) && address_split(other, &second, &ignored) &&
           strcmp(first.host, second.host) == 0 && first.port == second.port;
}
