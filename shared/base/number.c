#include "shared/base/number.h"

#include <string.h>

enum { MILLION = 1000000 };

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Reads an unsigned decimal in millionths. One too large for any rule stops growing. */
static bool read_millionths(const char *text, int64_t *out)
{
    bool any = false;
    int64_t whole = 0;
    for (; is_digit(*text); text++, any = true) {
        whole = whole > INT32_MAX ? whole : whole * 10 + (*text - '0');
    }
    *out = whole * MILLION;
    if (*text == '.') {
        text++;
        for (int64_t place = MILLION / 10; is_digit(*text); text++, place /= 10, any = true) {
            *out += (*text - '0') * place;
        }
    }
    return any && *text == '\0';
}

bool number_parse(const char *text, NumberRule rule, int32_t *out, Error *error)
{
    const int64_t sign = *text == '-' ? -1 : 1;
    int64_t size = 0;
    if (!read_millionths(text + (*text == '-' || *text == '+'), &size)) {
        const char *comma = strchr(text, ',');
        const char *hint = "";
        if (comma) {
            hint = is_digit(comma[1]) ? " (write decimals with a point, and no commas)"
                                      : " (separate numbers with spaces, not commas)";
        }
        return FAIL(error, "%s must be a number, not '%.40s'%s", rule.what, text, hint);
    }
    if (rule.scale == 1 && size % MILLION != 0) {
        return FAIL(error, "%s must be a whole number, not %.40s", rule.what, text);
    }
    if (sign * size < (int64_t)rule.min * MILLION || sign * size > (int64_t)rule.max * MILLION) {
        return FAIL(error, "%s must be from %d to %d, not %.40s", rule.what, rule.min, rule.max,
                    text);
    }
    *out = (int32_t)(sign * ((size * rule.scale + MILLION / 2) / MILLION));
    return true;
}
