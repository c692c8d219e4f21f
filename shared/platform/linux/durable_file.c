#include "shared/platform/durable_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "shared/base/memory.h"

struct DurableFile {
    int handle;
    Path path;
};

struct FileLock {
    DurableFile *file;
};

static bool cannot_write(const char *path, Error *error)
{
    return FAIL(error, "cannot write %s: %s", path, strerror(errno));
}

DurableFile *durable_open(const char *path, Error *error)
{
    const int handle = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (handle < 0) {
        cannot_write(path, error);
        return NULL;
    }
    DurableFile *file = memory_new(1, sizeof *file);
    file->handle = handle;
    snprintf(file->path.text, sizeof file->path.text, "%s", path);
    return file;
}

void durable_close(DurableFile *file)
{
    if (file) {
        close(file->handle);
        free(file);
    }
}

bool durable_write(DurableFile *file, size_t offset, Bytes contents, Error *error)
{
    struct stat status;
    if (fstat(file->handle, &status) != 0 ||
        (status.st_size != (off_t)offset && ftruncate(file->handle, (off_t)offset) != 0)) {
        return cannot_write(file->path.text, error);
    }
    for (size_t done = 0; done < contents.size;) {
        const ssize_t size = pwrite(file->handle, contents.data + done, contents.size - done,
                                    (off_t)(offset + done));
        if (size < 0) {
            return cannot_write(file->path.text, error);
        }
        done += (size_t)size;
    }
    return fsync(file->handle) == 0 || errno == EINVAL || cannot_write(file->path.text, error);
}

bool durable_rename(const char *from, const char *to, Error *error)
{
    return rename(from, to) == 0 || cannot_write(to, error);
}

bool durable_remove(const char *path, Error *error)
{
    return unlink(path) == 0 || errno == ENOENT ||
           FAIL(error, "cannot remove %s: %s", path, strerror(errno));
}

static bool has_its_name(const DurableFile *file)
{
    struct stat held;
    struct stat named;
    return fstat(file->handle, &held) == 0 && stat(file->path.text, &named) == 0 &&
           held.st_ino == named.st_ino;
}

FileLock *file_lock_take(const char *path, bool *busy, Error *error)
{
    *busy = false;
    DurableFile *file = durable_open(path, error);
    if (!file) {
        return NULL;
    }
    const bool locked = flock(file->handle, LOCK_EX | LOCK_NB) == 0;
    /* Its last holder may have removed it just now, and then it locks nobody out. */
    if (!locked || !has_its_name(file)) {
        *busy = locked || errno == EWOULDBLOCK;
        error_set(error, "cannot lock %s: %s", path, strerror(*busy ? EBUSY : errno));
        durable_close(file);
        return NULL;
    }
    FileLock *lock = memory_new(1, sizeof *lock);
    lock->file = file;
    return lock;
}

void file_lock_release(FileLock *lock)
{
    if (lock) {
        unlink(lock->file->path.text);
        durable_close(lock->file);
        free(lock);
    }
}
