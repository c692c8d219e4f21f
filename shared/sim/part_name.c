#include "shared/sim/part_name.h"

#include <string.h>

#include "shared/base/unicode_text.h"

bool name_copy(char *out, size_t capacity, const char *name, const char *whose, Error *error)
{
    text_clean_string(out, capacity, name);
    if (strlen(name) >= capacity) {
        return FAIL(error, "the name of %s holds at most %d bytes, and '%s...' is longer", whose,
                    (int)capacity - 1, out);
    }
    return (out[0] != '\0' && out[0] != '#' && strcmp(out, name) == 0 && !strchr(out, ' ')) ||
           FAIL(error, "the name of %s must be one word of printable characters, not '%s'", whose,
                out);
}
