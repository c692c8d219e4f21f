/* The world that a draft begins from. */
#pragma once
#include "server/editing/draft_journal_record.h"

typedef struct DraftSource {
    Path file;          /* A plain file, from the root. If it is empty, */
    PackedWorld packed; /* this stands in for it. */
} DraftSource;

/* A name that is the same whenever that file is built on, and differs for any other. */
void draft_source_name(const Path *file, char name[LIBRARY_NAME_BYTES]);
/* False if it cannot be read. */
bool draft_source_hash(const Path *file, uint8_t hash[WORLD_HASH_BYTES]);
/* Also fills in the label's source and its hash. */
Document *draft_source_read(const DraftSource *source, DraftLabel *label, Error *error);
