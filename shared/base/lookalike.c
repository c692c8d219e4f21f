#include "shared/base/lookalike.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "shared/base/memory.h"
#include "shared/base/random.h"

/* What each run of Latin letters can be passed off with. Cyrillic, Greek, Armenian, Cherokee and
 * small capitals, in either case where the other case is not itself a different Latin letter. */
static const struct {
    const char *latin;
    const char *doubles;
} DOUBLES[] = {
    { "a", "аαɑᴀᎪ" },  { "b", "вьβʙᏴƅ" },        { "c", "сϲᴄᏟ" },   { "d", "ԁᴅᎠ" },
    { "e", "еεᴇᎬ" },   { "g", "ɡɢցᏀ" },          { "h", "нһηʜհᎻ" }, { "j", "јϳᴊᎫ" },
    { "k", "кκᴋᏦ" },   { "l", "i1|!ıіӏιɩɪʟǀᏞ" }, { "rn", "mмμᴍᎷ" }, { "n", "пνɴո" },
    { "o", "0оοσᴏօ" }, { "p", "рρᴘᏢ" },          { "q", "ԛզ" },     { "r", "гʀᏒ" },
    { "s", "ѕꜱտᏚ" },   { "t", "тτᴛᎢ" },          { "u", "ᴜս" },     { "v", "ѵᴠᏙ" },
    { "vv", "wԝѡᴡᎳ" }, { "x", "хχ×" },           { "y", "уүγυʏ" },  { "z", "ζᴢᏃ" },
    { "", " .,'`_" },
};

static const char *latin_for(int32_t code)
{
    uint8_t lower[5] = { 0 };
    uint8_t upper[5] = { 0 };
    utf8proc_encode_char(code, lower);
    utf8proc_encode_char(utf8proc_toupper(code), upper);
    for (size_t i = 0; i < COUNT_OF(DOUBLES); i++) {
        if (strstr(DOUBLES[i].doubles, (const char *)lower) ||
            strstr(DOUBLES[i].doubles, (const char *)upper)) {
            return DOUBLES[i].latin;
        }
    }
    return NULL;
}

static uint64_t mix(uint64_t hash, int32_t code)
{
    Random mixer = { hash ^ (uint32_t)code };
    return random_next(&mixer);
}

uint64_t lookalike_hash(const char *name)
{
    int32_t codes[1024];
    const utf8proc_ssize_t count = utf8proc_decompose(
        (const uint8_t *)name, 0, codes, COUNT_OF(codes),
        UTF8PROC_NULLTERM | UTF8PROC_COMPAT | UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD |
            UTF8PROC_STRIPMARK | UTF8PROC_IGNORE | UTF8PROC_LUMP);
    uint64_t hash = 0;
    for (utf8proc_ssize_t i = 0; i < count && count <= (utf8proc_ssize_t)COUNT_OF(codes); i++) {
        const char *latin = latin_for(codes[i]);
        if (!latin) {
            hash = mix(hash, codes[i]);
        }
        for (; latin && *latin; latin++) {
            hash = mix(hash, *latin);
        }
    }
    return hash;
}
