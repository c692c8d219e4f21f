/* Picking one of a list of words. */
#pragma once
#include "shared/base/error.h"

#include <stddef.h>

/* Finds `word` in any letter case. The error says what `what` could have been. */
bool choice_parse(const char *word, const char *what, const char *const *names, size_t count,
                  size_t *index, Error *error);
