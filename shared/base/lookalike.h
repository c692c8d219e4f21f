/* Tells when two names could be mistaken for each other. */
#pragma once
#include <stdint.h>

/* The same for names that differ only in letter case, accents, width, spaces, small punctuation, or
 * letters and digits that look like Latin ones. `name` is UTF-8. */
uint64_t lookalike_hash(const char *name);
