/* Looks at a database before a server uses it, and neither writes to it nor makes any file. */
#pragma once
#include "shared/platform/log.h"

/* Warns if the file is empty or, though `expected`, missing. */
void inspection_warn_of_loss(const char *path, bool expected, const Log *log);
/* False, with the cause, if a server could not use the file. It may be missing. Not for a process
 * that has it open, whose locks this would drop. */
bool inspection_passes(const char *path, const Log *log, Error *error);
