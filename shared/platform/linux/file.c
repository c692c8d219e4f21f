#include "shared/platform/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LEAST_MAPPED_BYTES = 64 << 20, MAX_UNMAPPED_BYTES = 1 << 30 };

static bool check_plain(const struct stat *status, size_t limit, Error *error)
{
    if (!S_ISREG(status->st_mode)) {
        return FAIL(error, "this is not a plain file");
    }
    return (uint64_t)status->st_size <= limit ||
           FAIL(error, "it is larger than the %zu KiB left under the limit", limit / 1024);
}

/* Reads no more than the size stated, as files that the kernel makes up state 0 and go on. */
static bool read_opened(int file, size_t limit, Buffer *out, Error *error)
{
    struct stat status;
    if (fstat(file, &status) != 0) {
        return FAIL(error, "%s", strerror(errno));
    }
    if (!check_plain(&status, limit, error)) {
        return false;
    }
    const size_t size = (size_t)status.st_size;
    return read(file, buffer_extend(out, size), size) == (ssize_t)size ||
           FAIL(error, "it could not be read whole");
}

bool file_read_plain(const char *path, size_t limit, Buffer *out, Error *error)
{
    *out = (Buffer){ 0 };
    /* Checked before opening, which alone may stir a device, and after, in case of a swap. */
    struct stat status;
    if (stat(path, &status) == 0 && !check_plain(&status, limit, error)) {
        return FAIL(error, "%s: %s", path, error->text);
    }
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (file < 0) {
        return FAIL(error, "%s: %s", path, strerror(errno));
    }
    const bool good = read_opened(file, limit, out, error);
    close(file);
    if (!good) {
        buffer_free(out);
    }
    return good || FAIL(error, "%s: %s", path, error->text);
}

bool file_read_start(const char *path, uint8_t *out, size_t *size)
{
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    const ssize_t got = read(file, out, *size);
    const int cause = errno;
    close(file);
    errno = cause;
    *size = got > 0 ? (size_t)got : 0;
    return got >= 0;
}

bool file_map(const char *path, MappedFile *out, Error *error)
{
    *out = (MappedFile){ .copy = { 0 } };
    struct stat status;
    const bool large =
        stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size >= LEAST_MAPPED_BYTES;
    const int file = large ? open(path, O_RDONLY) : -1;
    if (file >= 0) {
        const size_t size = fstat(file, &status) == 0 ? (size_t)status.st_size : 0;
        const void *data = mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0);
        close(file);
        if (data != MAP_FAILED) {
            out->bytes = (Bytes){ data, size };
            return true;
        }
    }
    const bool good = file_read(path, MAX_UNMAPPED_BYTES, &out->copy, error);
    out->bytes = buffer_bytes(&out->copy);
    return good;
}

void file_unmap(MappedFile *file)
{
    if (file->bytes.data != file->copy.data) {
        munmap((void *)file->bytes.data, file->bytes.size);
    }
    buffer_free(&file->copy);
}

const char PATH_SEPARATORS[] = "/";

size_t path_root_size(const char *path)
{
    return path[0] == '/';
}

Path path_resolve(const char *path)
{
    struct stat status;
    Path same;
    snprintf(same.text, sizeof same.text, "%s", path);
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode) ? path_absolute(path) : same;
}

Path path_absolute(const char *path)
{
    char *whole = realpath(path, NULL);
    Path absolute;
    snprintf(absolute.text, sizeof absolute.text, "%s", whole ? whole : path);
    free(whole);
    return absolute;
}
