#include "shared/platform/storage.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "shared/base/memory.h"

static const struct {
    const char *variable;
    const char *in_home;
} FOLDERS[] = {
    [FOLDER_DATA] = { "XDG_DATA_HOME", ".local/share" },
    [FOLDER_CONFIG] = { "XDG_CONFIG_HOME", ".config" },
    [FOLDER_CACHE] = { "XDG_CACHE_HOME", ".cache" },
};

bool storage_users_folder(FolderKind kind, Path *folder, Error *error)
{
    const char *xdg = getenv(FOLDERS[kind].variable);
    const char *home = getenv("HOME");
    if (xdg && xdg[0] == '/') {
        snprintf(folder->text, sizeof folder->text, "%s/blupi/", xdg);
        return true;
    }
    if (!home || home[0] == '\0') {
        const struct passwd *user = getpwuid(getuid());
        if (!user) {
            return FAIL(error, "there is no home folder to keep keys in: use --data-dir");
        }
        home = user->pw_dir;
    }
    snprintf(folder->text, sizeof folder->text, "%s/%s/blupi/", home, FOLDERS[kind].in_home);
    return true;
}

bool storage_sync_name(const char *path)
{
    const int folder = open(path_folder(path).text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) {
        return errno == EACCES; /* One that may be written to but not read. */
    }
    const int cause = fsync(folder) == 0 ? 0 : errno;
    close(folder);
    errno = cause;
    return cause == 0 || cause == EINVAL; /* Some file systems have no such thing. */
}

bool storage_make_folder(const char *path, Error *error)
{
    return (mkdir(path, 0700) == 0 ? storage_sync_name(path) : errno == EEXIST) ||
           FAIL(error, "cannot make the folder %s: %s", path, strerror(errno));
}

static bool append(int file, Bytes contents)
{
    for (size_t done = 0; done < contents.size;) {
        const ssize_t size = write(file, contents.data + done, contents.size - done);
        if (size < 0) {
            return false;
        }
        done += (size_t)size;
    }
    return fsync(file) == 0 || errno == EINVAL;
}

struct OutputFile {
    int handle;
};

OutputFile *storage_create(const char *path)
{
    const int handle = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NONBLOCK, 0666);
    if (handle < 0) {
        struct stat status;
        if (errno == ENXIO && stat(path, &status) == 0 && S_ISFIFO(status.st_mode)) {
            errno = EAGAIN;
        }
        return NULL;
    }
    fcntl(handle, F_SETFL, 0); /* Writes do wait. */
    OutputFile *file = memory_new(1, sizeof *file);
    file->handle = handle;
    return file;
}

bool storage_append(OutputFile *file, Bytes contents)
{
    return append(file->handle, contents);
}

void storage_close(OutputFile *file)
{
    if (file) {
        close(file->handle);
        free(file);
    }
}

bool storage_is_full(int cause)
{
    return cause == ENOSPC || cause == EDQUOT || cause == EFBIG;
}

/* Returns 0, or the cause of failure. */
static int write_whole(const char *path, Bytes contents, WriteMode mode, mode_t permissions)
{
    char draft[sizeof(Path) + 8];
    snprintf(draft, sizeof draft, "%s.XXXXXX", path);
    const int file = mkstemp(draft);
    if (file < 0) {
        return errno;
    }
    fchmod(file, permissions); /* Some file systems have none. */
    bool done = append(file, contents);
    if (done && mode == WRITE_UNLESS_PRESENT) {
        /* Of two programs that start together, one wins. Some file systems have no links. */
        done = link(draft, path) == 0 || errno == EEXIST || rename(draft, path) == 0;
    } else if (done) {
        done = rename(draft, path) == 0;
    }
    const int cause = errno;
    close(file);
    unlink(draft);
    if (!done) {
        return cause;
    }
    return storage_sync_name(path) ? 0 : errno;
}

bool storage_write(const char *path, Bytes contents, WriteMode mode, Error *error)
{
    const int cause = write_whole(path, contents, mode, 0600);
    return cause == 0 || FAIL(error, "cannot write %s: %s", path, strerror(cause));
}

void storage_touch(const char *path)
{
    utimensat(AT_FDCWD, path, NULL, 0);
}

/* Makes sure of the room first, so that a full disk leaves the old contents. Returns 0 or the
 * cause.
 */
static int write_over(int file, Bytes contents)
{
    const off_t size = (off_t)contents.size;
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && contents.size > limit.rlim_cur) {
        return EFBIG;
    }
    const int cause = size > 0 ? posix_fallocate(file, 0, size) : 0;
    if (cause != 0) {
        return cause;
    }
    return append(file, contents) && ftruncate(file, size) == 0 && fsync(file) == 0 ? 0 : errno;
}

bool storage_export(const char *path, Bytes contents, Error *error)
{
    /* Opening it settles whether it may be written, and gives a new one the user's usual mode. */
    const bool existed = file_exists(path);
    const int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    struct stat status;
    if (file < 0 || fstat(file, &status) != 0) {
        return FAIL(error, "%s: %s", path, strerror(errno));
    }
    const Path target = path_resolve(path);
    /* A new file would lose its owner and its other names, and not every folder takes one. */
    const bool plain = S_ISREG(status.st_mode);
    const bool replaceable = plain && status.st_nlink == 1 && status.st_uid == geteuid();
    int cause = replaceable
                    ? write_whole(target.text, contents, WRITE_REPLACING, status.st_mode & 0777)
                    : EACCES;
    if (cause == EACCES || cause == ENAMETOOLONG) {
        cause = plain ? write_over(file, contents) : append(file, contents) ? 0 : errno;
    }
    close(file);
    if (cause != 0 && !existed) {
        unlink(target.text);
    }
    return cause == 0 || FAIL(error, "%s: %s", path, strerror(cause));
}
