/* The names by which parts of a world refer to one another, and to other worlds. */
#pragma once
#include <stddef.h>

#include "shared/base/error.h"

/* Refuses what is too long, or is not one printable word. `whose` is for the message. */
bool name_copy(char *out, size_t capacity, const char *name, const char *whose, Error *error);
