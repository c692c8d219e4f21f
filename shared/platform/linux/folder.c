#include "shared/platform/folder.h"

#include <dirent.h>
#include <sys/stat.h>

static FileStatus status_of(const struct stat *file)
{
    const FileKind other = S_ISDIR(file->st_mode) ? FILE_FOLDER : FILE_SPECIAL;
    return (FileStatus){
        S_ISREG(file->st_mode) ? FILE_PLAIN : other,
        { file->st_ino, file->st_size, file->st_mtim.tv_sec, file->st_mtim.tv_nsec },
    };
}

FileStatus file_status(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 ? status_of(&file) : (FileStatus){ .kind = FILE_MISSING };
}

FileStatus file_own_status(const char *path)
{
    struct stat file;
    return lstat(path, &file) == 0 ? status_of(&file) : (FileStatus){ .kind = FILE_MISSING };
}

void folder_list(const char *path, FolderVisitor *visit, void *context)
{
    DIR *folder = opendir(path);
    if (!folder) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(folder));) {
        visit(context, entry->d_name);
    }
    closedir(folder);
}
