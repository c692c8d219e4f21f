/* Results for other programs to read, through Jansson. */
#pragma once
#include <jansson.h>
#include <stdio.h>

#include "shared/base/error.h"

/* Writes `value` as one line, and releases it. False if the write failed. */
bool json_write_line(json_t *value, FILE *stream);
/* Flushes results, so that a full disk is a failure and not a silent loss. */
bool results_flush(FILE *stream, Error *error);
