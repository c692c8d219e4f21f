/* Why something failed, in words for the user. */
#pragma once
#include <stdbool.h>

/* To gcc, plain "printf" is the dialect of the system's own library, which may be older than C99.
 */
#ifdef __clang__
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define PRINTF_LIKE(format_index) \
    __attribute__((format(gnu_printf, format_index, (format_index) + 1)))
#endif

typedef struct Error {
    char text[1024];
} Error;

/* Does the work of FAIL. The arguments may point into `error` itself, to add context. */
void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* Sets the message and is false, so that a check reads `return FAIL(error, "...")`. */
#define FAIL(error, ...) (error_set(error, __VA_ARGS__), false)
