/* Other programs' formats, which a host may load directly and a world file may import. None of them
 * can name another file, which is why an import cannot loop. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/formats/warnings.h"
#include "shared/sim/world.h"

/* What one world may cost to load, with all of its imports. */
enum { MAX_FILE_BYTES = 64 << 20, MAX_CELL_WRITES = 1 << 28 };

typedef struct Foreign {
    Warnings *warnings;  /* Borrowed. */
    Error *error;        /* Borrowed. */
    int64_t cell_writes; /* So far. A reader adds its own before it does any of them. */
    World *world;        /* The result, unfinished. The caller owns it. */
    bool has_spawn;
} Foreign;

/* Whether the file begins as one of these formats does. */
bool foreign_detect(Bytes file);
/* On failure there is no world. `path` is for messages. */
bool foreign_read(Foreign *foreign, const char *path, Bytes file);

/* For the readers: counts cells about to be written, and refuses too many. */
bool foreign_spend(Foreign *foreign, int64_t cells);
/* For the readers: sets one cell inside the world, given in storage coordinates. */
bool foreign_store(Foreign *foreign, Cell stored, BlockId id);
