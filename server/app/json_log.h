/* The log for machines: a stream for a Log to write to, which passes each line on as a JSON object
 * with `time`, `level` and `message`. */
#pragma once
#include <stdio.h>

/* Borrows `out`, and returns it as it is if there is no memory. */
FILE *json_log_open(FILE *out);
