/* What a command says back, wherever it came from. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/base/error.h"

/* All zero is empty. Free the text. */
typedef struct Answer {
    Buffer text; /* Lines that each end with a newline, and no NUL. */
    bool failed;
    bool stored;   /* Whether the command gave the store something to save. */
    bool deferred; /* Whether it is empty for now, and will come from admin_collect. */
} Answer;

void answer_line(Answer *answer, const char *format, ...) PRINTF_LIKE(2);
void answer_failure(Answer *answer, const char *format, ...) PRINTF_LIKE(2);
