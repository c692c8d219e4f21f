#include "shared/base/choice.h"

#include "shared/base/ascii.h"

bool choice_parse(const char *word, const char *what, const char *const *names, size_t count,
                  size_t *index, Error *error)
{
    for (size_t i = 0; i < count; i++) {
        if (ascii_same(word, names[i])) {
            *index = i;
            return true;
        }
    }
    error_set(error, "%s cannot be '%.40s': use %s", what, word, names[0]);
    for (size_t i = 1; i < count; i++) {
        error_set(error, "%s%s%s", error->text, i + 1 < count ? ", " : " or ", names[i]);
    }
    return false;
}
