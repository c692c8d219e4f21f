/* Downloaded worlds, kept on disk so that none is downloaded twice. Each is a file that is named by
 * its hash. Any number of programs may share the folder, and nothing that goes wrong in it is an
 * error: the world is then downloaded again. */
#pragma once
#include "client/session/downloaded_world_pool.h"
#include "shared/platform/worker.h"

/* A smaller file counts as this much, which bounds their number too. */
enum { LEAST_CACHED_BYTES = 64 * 1024 };

/* Set the first two, and leave the rest zero. It must not move once it has been used. */
typedef struct WorldCache {
    const char *data_dir; /* Borrowed. NULL for the system's folder for caches. */
    size_t limit;         /* Bytes. Past it, those that were used longest ago go. */

    Worker writer; /* Started by the first world that there is to write. */
    bool started;
} WorldCache;

WorldStore world_cache_store(WorldCache *cache);
/* Waits for what is still being written. */
void world_cache_close(WorldCache *cache);
