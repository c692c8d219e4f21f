/* The part of storage.h that is the same on every system. */
#include "shared/platform/storage.h"

#include <stdio.h>
#include <string.h>

bool storage_folder(const char *data_dir, FolderKind kind, Path *folder, Error *error)
{
    if (!data_dir) {
        return storage_users_folder(kind, folder, error);
    }
    snprintf(folder->text, sizeof folder->text, "%s%s", data_dir, *path_name(data_dir) ? "/" : "");
    return *data_dir || FAIL(error, "the data folder's name is empty");
}

bool storage_path(const char *data_dir, const char *name, Path *path, Error *error)
{
    if (!storage_folder(data_dir, FOLDER_DATA, path, error)) {
        return false;
    }
    const size_t used = strlen(path->text);
    if (used + strlen(name) >= sizeof path->text) {
        return FAIL(error, "the data folder's name is too long");
    }
    char *end = path->text + path_root_size(path->text);
    while ((end = strpbrk(end, PATH_SEPARATORS))) {
        const char separator = *end;
        *end = '\0';
        if (!storage_make_folder(path->text, error)) {
            return FAIL(error, "%s (--data-dir chooses another)", error->text);
        }
        *end++ = separator;
    }
    snprintf(path->text + used, sizeof path->text - used, "%s", name);
    return true;
}
