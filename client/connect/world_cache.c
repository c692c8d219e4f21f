#include "client/connect/world_cache.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/platform/durable_file.h"
#include "shared/platform/folder.h"
#include "shared/platform/storage.h"

#define FOLDER "world-cache/"
#define SUFFIX ".pack"

enum { HASH_DIGITS = 2 * WORLD_HASH_BYTES, MAX_WAITING_TO_BE_CACHED = 2 * MAX_PACKED_WORLD };

/* With room for the ending that storage_write gives a file that is not whole yet. */
typedef struct CachedName {
    char text[HASH_DIGITS + 32];
} CachedName;

/* A job for the writer, which the packed world follows. */
typedef struct CacheJob {
    CachedName name;
    size_t size;
} CacheJob;

typedef struct CachedFile {
    CachedName name;
    FileStamp stamp;
} CachedFile;

typedef struct CacheListing {
    const WorldCache *cache;
    CachedFile *files;
    uint32_t count;
} CacheListing;

/* Only digits come from the server, so it can name no other file. */
static CachedName name_of(const WorldLabel *label)
{
    CachedName name = { "" };
    sodium_bin2hex(name.text, sizeof name.text, label->hash, WORLD_HASH_BYTES);
    memcpy(name.text + HASH_DIGITS, SUFFIX, sizeof SUFFIX);
    return name;
}

static bool find_path(const WorldCache *cache, const char *name, Path *path)
{
    Error ignored;
    if (!storage_folder(cache->data_dir, FOLDER_CACHE, path, &ignored)) {
        return false;
    }
    const size_t used = strlen(path->text);
    const size_t room = sizeof path->text - used;
    return (size_t)snprintf(path->text + used, room, FOLDER "%s", name) < room;
}

/* A file that fails stays, as the fault may be the label's. A good download replaces it. */
static World *load(void *context, const WorldLabel *label)
{
    Path path;
    Buffer packed;
    Error ignored;
    if (!find_path(context, name_of(label).text, &path) ||
        !file_read_plain(path.text, MAX_PACKED_WORLD, &packed, &ignored)) {
        return NULL;
    }
    World *world = world_unpack(label, buffer_bytes(&packed), &ignored);
    buffer_free(&packed);
    if (world) {
        storage_touch(path.text);
    }
    return world;
}

/* What a crash left half written is listed too, and so goes in its turn. Nothing else is ours. */
static void list_file(void *context, const char *name)
{
    CacheListing *listing = context;
    Path path;
    if (strspn(name, "0123456789abcdef") != HASH_DIGITS || strlen(name) >= sizeof(CachedName) ||
        strncmp(name + HASH_DIGITS, SUFFIX, strlen(SUFFIX)) != 0 ||
        !find_path(listing->cache, name, &path)) {
        return;
    }
    listing->files = memory_grow(listing->files, listing->count, sizeof(CachedFile));
    CachedFile *file = &listing->files[listing->count++];
    memcpy(file->name.text, name, strlen(name) + 1);
    file->stamp = file_own_status(path.text).stamp;
}

static int newest_first(const void *first, const void *second)
{
    const FileStamp *a = &((const CachedFile *)first)->stamp;
    const FileStamp *b = &((const CachedFile *)second)->stamp;
    const int64_t age = a->seconds != b->seconds ? b->seconds - a->seconds : b->nanos - a->nanos;
    return (age > 0) - (age < 0);
}

static uint64_t weight_of(uint64_t size)
{
    return size > LEAST_CACHED_BYTES ? size : LEAST_CACHED_BYTES;
}

static void make_room(const WorldCache *cache, const char *folder, const CacheJob *job)
{
    CacheListing listing = { .cache = cache };
    folder_list(folder, list_file, &listing);
    if (listing.count > 0) {
        qsort(listing.files, listing.count, sizeof(CachedFile), newest_first);
    }
    uint64_t total = weight_of(job->size);
    for (uint32_t i = 0; i < listing.count; i++) {
        const CachedFile *file = &listing.files[i];
        const bool replaced = strcmp(file->name.text, job->name.text) == 0;
        total += replaced ? 0 : weight_of((uint64_t)file->stamp.size);
        Path path;
        Error ignored;
        if (total > cache->limit && find_path(cache, file->name.text, &path)) {
            durable_remove(path.text, &ignored);
        }
    }
    free(listing.files);
}

static void write_world(const WorldCache *cache, const CacheJob *job, const uint8_t *packed)
{
    Path folder;
    Path path;
    Error ignored;
    if (find_path(cache, "", &folder) &&
        storage_path(folder.text, job->name.text, &path, &ignored)) {
        make_room(cache, folder.text, job);
        storage_write(path.text, (Bytes){ packed, job->size }, WRITE_REPLACING, &ignored);
    }
}

static Nanos write_waiting(void *context, bool closing)
{
    (void)closing;
    WorldCache *cache = context;
    mutex_lock(cache->writer.lock);
    Buffer jobs = worker_take_all(&cache->writer);
    mutex_unlock(cache->writer.lock);
    CacheJob job;
    for (size_t at = 0; at < jobs.size; at += sizeof job + job.size) {
        memcpy(&job, jobs.data + at, sizeof job);
        write_world(cache, &job, jobs.data + at + sizeof job);
    }
    buffer_free(&jobs);
    return NO_DEADLINE;
}

static void save(void *context, const WorldLabel *label, Bytes packed)
{
    WorldCache *cache = context;
    if (weight_of(packed.size) > cache->limit) {
        return;
    }
    if (!cache->started) {
        cache->started = true;
        worker_init(&cache->writer, MAX_WAITING_TO_BE_CACHED);
        worker_start(&cache->writer, write_waiting, cache);
    }
    const CacheJob job = { name_of(label), packed.size };
    mutex_lock(cache->writer.lock);
    if (worker_post(&cache->writer, &job, sizeof job, POST_IF_ROOM)) {
        worker_post(&cache->writer, packed.data, packed.size, POST_ALWAYS);
    }
    mutex_unlock(cache->writer.lock);
}

WorldStore world_cache_store(WorldCache *cache)
{
    return (WorldStore){ load, save, cache };
}

void world_cache_close(WorldCache *cache)
{
    if (cache->started) {
        worker_close(&cache->writer);
    }
}
