#include "shared/platform/storage.h"

#include <stdio.h>
#include <stdlib.h>

#include "shared/platform/folder.h"
#include "shared/platform/windows/system.h"

const size_t STORAGE_CACHE_BYTES = 256 << 20;

/* Data and config share a folder. A cache is apart, so that it does not roam with a profile. What
 * is made in either inherits its rights, which are the user's alone. */
bool storage_users_folder(FolderKind kind, Path *folder, Error *error)
{
    const char *home = getenv(kind == FOLDER_CACHE ? "LOCALAPPDATA" : "APPDATA");
    if (!home) {
        return FAIL(error, "there is no APPDATA folder to keep keys in: use --data-dir");
    }
    snprintf(folder->text, sizeof folder->text, "%s\\blupi/", home);
    return true;
}

bool storage_make_folder(const char *path, Error *error)
{
    const DWORD cause = CreateDirectoryA(path, NULL) ? 0 : GetLastError();
    return cause == 0 || file_status(path).kind == FILE_FOLDER ||
           FAIL(error, "cannot make the folder %s: %s", path, system_error(cause).text);
}

/* Returns 0, or the cause of failure. */
static DWORD write_draft(const char *draft, Bytes contents)
{
    HANDLE file = CreateFileA(draft, GENERIC_WRITE, 0, NULL, CREATE_ALWAYS, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError();
    }
    DWORD written = 0;
    const bool done = WriteFile(file, contents.data, (DWORD)contents.size, &written, NULL) &&
                      FlushFileBuffers(file);
    const DWORD cause = done ? 0 : GetLastError();
    CloseHandle(file);
    return cause;
}

bool storage_write(const char *path, Bytes contents, WriteMode mode, Error *error)
{
    char draft[sizeof(Path) + 32];
    snprintf(draft, sizeof draft, "%s.%lu.draft", path, GetCurrentThreadId());
    DWORD cause = write_draft(draft, contents);
    if (cause != 0) {
        DeleteFileA(draft);
        return FAIL(error, "cannot write %s: %s", path, system_error(cause).text);
    }
    cause = move_patiently(draft, path, mode == WRITE_REPLACING ? MOVEFILE_REPLACE_EXISTING : 0);
    if (cause == ERROR_ALREADY_EXISTS && mode == WRITE_UNLESS_PRESENT) {
        DeleteFileA(draft);
        return true;
    }
    return cause == 0 || FAIL(error, "cannot replace %s: %s. The new contents are kept in %s", path,
                              system_error(cause).text, path_name(draft));
}

void storage_touch(const char *path)
{
    HANDLE file = CreateFileA(path, FILE_WRITE_ATTRIBUTES, FILE_SHARE_READ | FILE_SHARE_DELETE,
                              NULL, OPEN_EXISTING, 0, NULL);
    if (file != INVALID_HANDLE_VALUE) {
        FILETIME now;
        GetSystemTimeAsFileTime(&now);
        SetFileTime(file, NULL, NULL, &now);
        CloseHandle(file);
    }
}

/* A folder cannot be flushed here. The file system's journal keeps its names. */
bool storage_sync_name(const char *path)
{
    (void)path;
    return true;
}
