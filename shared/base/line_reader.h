/* The reader under every text format: lines of words, `#` comments, and errors that name the file
 * and line. The first error sticks, so a parser can read a whole statement and then check once. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/base/number.h"

enum { MAX_LINE_BYTES = 4096 };

/* A place to come back to. */
typedef struct LineMark {
    size_t next;
    uint32_t number;
} LineMark;

typedef struct Lines {
    const char *path; /* Borrowed. */
    Error *error;     /* Borrowed. */
    bool failed;
    Buffer text;
    LineMark mark;
    char line[MAX_LINE_BYTES];
    size_t cursor;
} Lines;

void lines_open(Lines *lines, const char *path, Bytes file, Error *error);
/* Returns whether everything was read without an error. */
bool lines_close(Lines *lines);

/* Moves to the next line that says something. False at the end, and after an error. */
bool lines_next(Lines *lines);
/* Whether the line has no more words. */
bool lines_done(const Lines *lines);
/* The next word, valid until the next line. If there is none, fails for want of `what`. */
char *lines_word(Lines *lines, const char *what);
/* Takes the next word only if it is `keyword`, in any letter case. */
bool lines_take(Lines *lines, const char *keyword);
/* The next word as a number. After an error, the rule's minimum. */
int32_t lines_number(Lines *lines, NumberRule rule);
/* The same for part of a word. */
int32_t lines_parse(Lines *lines, const char *text, NumberRule rule);
/* The index of the next word among `names`, in any letter case. After an error, 0. */
size_t lines_choice(Lines *lines, const char *what, const char *const *names, size_t count);
/* All that is left of the line. */
char *lines_rest(Lines *lines, const char *what);
/* Fails if anything is left of the line. */
void lines_expect_end(Lines *lines);

void lines_fail(Lines *lines, const char *format, ...) PRINTF_LIKE(2);
