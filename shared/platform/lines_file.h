/* Reads lines from a file on the disk. */
#pragma once
#include "shared/base/line_reader.h"

/* If the file cannot be read, there is nothing to close. */
bool lines_open_file(Lines *lines, const char *path, size_t limit, Error *error);
