#include "shared/formats/import_file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "shared/base/ascii.h"

static size_t folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

/* Leaves the path alone unless exactly one file matches. */
static void mend_case(Path *path)
{
    char *name = path->text + folder_length(path->text);
    Path folder = *path;
    folder.text[name - path->text] = '\0';
    DIR *listing = opendir(name == path->text ? "." : folder.text);
    if (!listing) {
        return;
    }
    Path mended = *path;
    uint32_t matches = 0;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (ascii_same(entry->d_name, name)) {
            memcpy(mended.text + (name - path->text), entry->d_name, strlen(name) + 1);
            matches++;
        }
    }
    closedir(listing);
    *path = matches == 1 ? mended : *path;
}

bool import_file_find(const char *importer, const char *name, Path *path, Error *error)
{
    const size_t folder = name[0] == '/' ? 0 : folder_length(importer);
    if (folder + strlen(name) >= sizeof path->text) {
        return FAIL(error, "the path is too long");
    }
    snprintf(path->text, sizeof path->text, "%.*s%s", (int)folder, importer, name);
    for (char *at = path->text + folder; (at = strchr(at, '\\'));) {
        *at = '/';
    }
    if (!file_exists(path->text)) {
        mend_case(path);
    }
    return true;
}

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

bool import_file_read(const char *path, size_t limit, Buffer *out, Error *error)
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
