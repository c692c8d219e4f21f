/* Other programs' formats, which a host may load directly and a world file may import. None of them
 * can name another file, which is why an import cannot loop. */
#pragma once
#include "shared/formats/foreign_context.h"

/* Whether the file begins as one of these formats does. */
bool foreign_detect(Bytes file);
/* On failure there is no world. `path` is for messages. */
bool foreign_read(Foreign *foreign, const char *path, Bytes file);
