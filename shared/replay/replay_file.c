#include "shared/replay/replay_file.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "shared/base/file.h"
#include "shared/base/memory.h"
#include "shared/replay/container.h"

struct ReplayFile {
    Path path;
    Log log;
    FILE *stream;
    pthread_t thread;

    pthread_mutex_t lock; /* Guards the rest. */
    pthread_cond_t changed;
    Buffer waiting; /* Entries that the thread has not taken yet. */
    bool closing;
    bool stopped;
};

static bool put(FILE *stream, const Buffer *bytes)
{
    return fwrite(bytes->data, 1, bytes->size, stream) == bytes->size && fflush(stream) == 0;
}

/* With the lock held. */
static void stop(ReplayFile *file, const char *cause)
{
    if (!file->stopped) {
        log_write(&file->log, LOG_ERROR, "%s: the recording has stopped: %s", file->path.text,
                  cause);
    }
    file->stopped = true;
}

static void *write_blocks(void *context)
{
    ReplayFile *file = context;
    Buffer entries = { 0 };
    Buffer block = { 0 };
    pthread_mutex_lock(&file->lock);
    while (!file->stopped && (!file->closing || file->waiting.size > 0)) {
        if (file->waiting.size == 0) {
            pthread_cond_wait(&file->changed, &file->lock);
            continue;
        }
        const Buffer taken = file->waiting;
        file->waiting = entries;
        entries = taken;
        pthread_mutex_unlock(&file->lock);
        block.size = 0;
        container_write_block(&block, buffer_bytes(&entries));
        entries.size = 0;
        const int cause = put(file->stream, &block) ? 0 : errno;
        pthread_mutex_lock(&file->lock);
        if (cause != 0) {
            stop(file, strerror(cause));
        }
    }
    pthread_mutex_unlock(&file->lock);
    buffer_free(&entries);
    buffer_free(&block);
    return NULL;
}

static void take(void *context, Bytes entries)
{
    ReplayFile *file = context;
    pthread_mutex_lock(&file->lock);
    if (file->waiting.size + entries.size > MAX_BLOCK_BYTES) {
        stop(file, "the disk cannot keep up");
    }
    if (!file->stopped) {
        buffer_append(&file->waiting, entries.data, entries.size);
    }
    pthread_cond_signal(&file->changed);
    pthread_mutex_unlock(&file->lock);
}

BlockSink replay_file_sink(ReplayFile *file)
{
    return (BlockSink){ take, file };
}

static bool set_aside(const char *path, const Log *log)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0) {
        return true;
    }
    Path kept;
    uint32_t number = 0;
    do {
        snprintf(kept.text, sizeof kept.text, "%.4000s.%u", path, ++number);
    } while (file_exists(kept.text));
    if (rename(path, kept.text) != 0) {
        return false;
    }
    log_write(log, LOG_INFO, "%s was there already, and is now %s", path, kept.text);
    return true;
}

ReplayFile *replay_file_open(const char *path, Log log, Error *error)
{
    ReplayFile *file = memory_new(1, sizeof *file);
    snprintf(file->path.text, sizeof file->path.text, "%s", path);
    file->log = log;
    file->stream = set_aside(path, &log) ? fopen(path, "wbe") : NULL;
    Buffer header = { 0 };
    container_write_header(&header);
    int cause = file->stream && put(file->stream, &header) ? 0 : errno;
    buffer_free(&header);
    pthread_mutex_init(&file->lock, NULL);
    pthread_cond_init(&file->changed, NULL);
    cause = cause != 0 ? cause : pthread_create(&file->thread, NULL, write_blocks, file);
    if (cause == 0) {
        return file;
    }
    error_set(error, "cannot record to %s: %s", path, strerror(cause));
    if (file->stream) {
        fclose(file->stream);
    }
    free(file);
    return NULL;
}

bool replay_file_close(ReplayFile *file)
{
    if (!file) {
        return true;
    }
    pthread_mutex_lock(&file->lock);
    file->closing = true;
    pthread_cond_signal(&file->changed);
    pthread_mutex_unlock(&file->lock);
    pthread_join(file->thread, NULL);
    const bool whole = fclose(file->stream) == 0 && !file->stopped;
    buffer_free(&file->waiting);
    free(file);
    return whole;
}
