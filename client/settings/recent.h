/* The servers that were last joined. The list is a convenience, so trouble with it is no error. */
#pragma once
#include <stdint.h>

enum { MAX_RECENT = 4, ADDRESS_BYTES = 256 };

typedef struct Recent {
    char addresses[MAX_RECENT][ADDRESS_BYTES]; /* HOST[:PORT], the latest first. */
    uint32_t count;
} Recent;

/* For `data_dir`, see storage_path. */
Recent recent_load(const char *data_dir);
void recent_add(const char *data_dir, const char *address);
