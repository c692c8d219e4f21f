/* Knows the compressed files and archives that a world may have been downloaded in. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/base/error.h"

/* Fails with the name of the wrapper, if the file is one. `path` is for the message. */
bool wrapper_expect_none(const char *path, Bytes file, Error *error);
