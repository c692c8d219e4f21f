#include "shared/platform/folder.h"

#include <stdio.h>

#include "shared/platform/file.h"
#include "shared/platform/windows/system.h"

enum { STEPS_A_SECOND = 10000000 }; /* Of a FILETIME, which counts from the year 1601. */

static const int64_t SECONDS_TO_1970 = 11644473600;

static int64_t join(DWORD high, DWORD low)
{
    return (int64_t)((uint64_t)high << 32 | low);
}

static FileStatus status_of(HANDLE file)
{
    BY_HANDLE_FILE_INFORMATION info;
    if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &info)) {
        return (FileStatus){ .kind = FILE_SPECIAL };
    }
    const int64_t written =
        join(info.ftLastWriteTime.dwHighDateTime, info.ftLastWriteTime.dwLowDateTime);
    return (FileStatus){
        info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_PLAIN,
        { .id = (uint64_t)join(info.nFileIndexHigh, info.nFileIndexLow),
          .size = join(info.nFileSizeHigh, info.nFileSizeLow),
          .seconds = written / STEPS_A_SECOND - SECONDS_TO_1970,
          .nanos = written % STEPS_A_SECOND * (SECOND / STEPS_A_SECOND) },
    };
}

FileStatus file_status(const char *path)
{
    /* Asking for no access stands in nobody's way. The flag lets a folder be opened. */
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return (FileStatus){ .kind = FILE_MISSING };
    }
    const FileStatus status = status_of(file);
    CloseHandle(file);
    return status;
}

/* In UTF-16, as the other form has no room for a long name that takes three bytes a letter. */
void folder_list(const char *path, FolderVisitor *visit, void *context)
{
    Path pattern;
    WCHAR wide[sizeof pattern.text];
    snprintf(pattern.text, sizeof pattern.text, "%s/*", path);
    MultiByteToWideChar(CP_UTF8, 0, pattern.text, -1, wide, sizeof pattern.text);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return;
    }
    do {
        char name[3 * MAX_PATH];
        WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name, sizeof name, NULL, NULL);
        visit(context, name);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
}

FileStatus file_own_status(const char *path)
{
    WIN32_FIND_DATAA found;
    HANDLE search = FindFirstFileA(path, &found);
    const bool is_link = search != INVALID_HANDLE_VALUE && FindClose(search) &&
                         found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
                         found.dwReserved0 == IO_REPARSE_TAG_SYMLINK;
    return is_link ? (FileStatus){ .kind = FILE_SPECIAL } : file_status(path);
}
