/* Unicode: files as editors save them, and strangers' words made safe to show. */
#pragma once
#include "shared/base/bytes.h"

/* Turns a text file into UTF-8 with LF line ends, followed by a NUL that `size` does not count.
 * Takes UTF-8, UTF-16 and, for bytes that are neither, Latin-1. The caller frees the result. */
Buffer text_decode(Bytes file);

/* Copies whole characters while they fit, leaving out malformed, control, bidirectional and
 * invisible ones, and spaces at either end or after another. Always ends `out` with a NUL. */
void text_clean(char *out, size_t capacity, Bytes text);
void text_clean_string(char *out, size_t capacity, const char *text);
/* How many bytes of a UTF-8 string go on a line of `most`, which is at least 4: all that fit, or up
 * to the last space in the line's second half, or else up to the last whole character. */
size_t text_line_size(const char *text, size_t most);

/* Cuts the next piece off `*rest`, in place, passing over empty ones. NULL if there is none left.
 * It is strtok_r, which C11 lacks. */
char *text_cut_piece(char **rest, const char *separators);
