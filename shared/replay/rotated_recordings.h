/* The recordings that came before PATH, which are PATH.1, PATH.2 and so on. */
#pragma once
#include "shared/platform/file.h"
#include "shared/platform/log.h"

enum { RECORD_BUDGET_MIB = 1024 };

typedef struct RecordBudget {
    int64_t bytes;
    /* By the host. If not, it spares what was recorded before there were budgets. */
    bool chosen;
} RecordBudget;

typedef enum {
    FOUND_NOTHING, /* No file, or one that ends within a replay's header. */
    FOUND_OTHER,
    FOUND_REPLAY,
    FOUND_BUDGETED, /* A replay that begins as rotated_recordings_write_start has it. */
} Found;

/* Appends a replay's header, and a note that it may be deleted to keep within a budget. */
void rotated_recordings_write_start(Buffer *out);
/* Of a regular file. One that cannot be read is FOUND_OTHER. */
Found rotated_recordings_identify(const char *path);

/* Renames `path` to follow the last of them. */
bool rotated_recordings_add(const char *path, const Log *log, Error *error);
/* Deletes the oldest until they leave `room` bytes of the budget, and sets what they then take. */
bool rotated_recordings_trim(const char *path, RecordBudget budget, int64_t room, const Log *log,
                             int64_t *used, Error *error);
