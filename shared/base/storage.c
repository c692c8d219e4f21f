#include "shared/base/storage.h"

#include <errno.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct {
    const char *variable;
    const char *in_home;
} FOLDERS[] = {
    [FOLDER_DATA] = { "XDG_DATA_HOME", ".local/share" },
    [FOLDER_CONFIG] = { "XDG_CONFIG_HOME", ".config" },
};

bool storage_folder(const char *data_dir, FolderKind kind, Path *folder, Error *error)
{
    const char *xdg = getenv(FOLDERS[kind].variable);
    const char *home = getenv("HOME");
    if (data_dir) {
        const size_t size = strlen(data_dir);
        snprintf(folder->text, sizeof folder->text, "%s%s", data_dir,
                 size > 0 && data_dir[size - 1] == '/' ? "" : "/");
        return size > 0 || FAIL(error, "the data folder's name is empty");
    }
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

bool storage_path(const char *data_dir, const char *name, Path *path, Error *error)
{
    if (!storage_folder(data_dir, FOLDER_DATA, path, error)) {
        return false;
    }
    const size_t used = strlen(path->text);
    if (used + strlen(name) >= sizeof path->text) {
        return FAIL(error, "the data folder's name is too long");
    }
    for (char *slash = strchr(path->text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path->text, 0700) != 0 && errno != EEXIST) {
            return FAIL(error, "cannot make the folder %s: %s (--data-dir chooses another)",
                        path->text, strerror(errno));
        }
        *slash = '/';
    }
    snprintf(path->text + used, sizeof path->text - used, "%s", name);
    return true;
}

bool storage_write(const char *path, Bytes contents, WriteMode mode, Error *error)
{
    char draft[sizeof(Path) + 8];
    snprintf(draft, sizeof draft, "%s.XXXXXX", path);
    const int file = mkstemp(draft);
    if (file < 0) {
        return FAIL(error, "cannot write %s: %s", path, strerror(errno));
    }
    errno = ENOSPC; /* What a short write means. */
    bool done =
        write(file, contents.data, contents.size) == (ssize_t)contents.size && fsync(file) == 0;
    if (done && mode == WRITE_UNLESS_PRESENT) {
        /* Of two programs that start together, one wins. Some file systems have no links. */
        done = link(draft, path) == 0 || errno == EEXIST || rename(draft, path) == 0;
    } else if (done) {
        done = rename(draft, path) == 0;
    }
    const int cause = errno;
    close(file);
    unlink(draft);
    return done || FAIL(error, "cannot write %s: %s", path, strerror(cause));
}
