#include "shared/platform/durable_file.h"

#include <stdio.h>
#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/platform/windows/system.h"

struct DurableFile {
    HANDLE handle;
    Path path;
};

struct FileLock {
    HANDLE handle;
};

static bool cannot_write(const char *path, DWORD cause, Error *error)
{
    return FAIL(error, "cannot write %s: %s", path, system_error(cause).text);
}

DurableFile *durable_open(const char *path, Error *error)
{
    HANDLE handle = CreateFileA(path, GENERIC_WRITE, FILE_SHARE_READ, NULL, OPEN_ALWAYS,
                                FILE_FLAG_OPEN_REPARSE_POINT, NULL);
    if (handle == INVALID_HANDLE_VALUE) {
        cannot_write(path, GetLastError(), error);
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
        CloseHandle(file->handle);
        free(file);
    }
}

bool durable_write(DurableFile *file, size_t offset, Bytes contents, Error *error)
{
    const LARGE_INTEGER place = { .QuadPart = (LONGLONG)offset };
    DWORD written = 0;
    return (SetFilePointerEx(file->handle, place, NULL, FILE_BEGIN) && SetEndOfFile(file->handle) &&
            WriteFile(file->handle, contents.data, (DWORD)contents.size, &written, NULL) &&
            FlushFileBuffers(file->handle)) ||
           cannot_write(file->path.text, GetLastError(), error);
}

bool durable_rename(const char *from, const char *to, Error *error)
{
    const DWORD cause = move_patiently(from, to, MOVEFILE_REPLACE_EXISTING);
    return cause == 0 || cannot_write(to, cause, error);
}

bool durable_remove(const char *path, Error *error)
{
    const DWORD cause = DeleteFileA(path) ? 0 : GetLastError();
    return cause == 0 || cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND ||
           FAIL(error, "cannot remove %s: %s", path, system_error(cause).text);
}

FileLock *file_lock_take(const char *path, bool *busy, Error *error)
{
    HANDLE handle =
        CreateFileA(path, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, NULL);
    const DWORD cause = handle == INVALID_HANDLE_VALUE ? GetLastError() : 0;
    *busy = cause == ERROR_SHARING_VIOLATION;
    if (cause != 0) {
        error_set(error, "cannot lock %s: %s", path, system_error(cause).text);
        return NULL;
    }
    FileLock *lock = memory_new(1, sizeof *lock);
    lock->handle = handle;
    return lock;
}

void file_lock_release(FileLock *lock)
{
    if (lock) {
        CloseHandle(lock->handle);
        free(lock);
    }
}
