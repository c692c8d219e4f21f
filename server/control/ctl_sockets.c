#include "server/control/ctl_sockets.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "shared/platform/clock.h"
#include "shared/platform/storage.h"

enum { BACKLOG = 64 };

static const char PREFIX[] = "ctl-";

bool sockets_open_folder(SocketFolder *folder, const char *data_dir, Error *error)
{
    folder->entries = NULL;
    if (!storage_folder(data_dir, FOLDER_DATA, &folder->path, error)) {
        return false;
    }
    folder->entries = opendir(folder->path.text);
    return folder->entries || FAIL(error, "cannot open %s: %s", folder->path.text, strerror(errno));
}

/* By way of the open folder, as a socket's path may be only 107 bytes long. */
static struct sockaddr_un address_of(const SocketFolder *folder, const char *name)
{
    struct sockaddr_un address = { .sun_family = AF_UNIX };
    snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/%.64s",
             dirfd(folder->entries), name);
    return address;
}

static int new_socket(void)
{
    return socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
}

int sockets_listen(const SocketFolder *folder, uint16_t port, SocketName *name, Error *error)
{
    /* Servers in containers may have the folder, the port and the process id all in common. */
    snprintf(name->text, sizeof name->text, "%s%u-%08x.sock", PREFIX, port, (uint32_t)clock_now());
    /* Under another name until it listens, or another server could take it for a dead one's. */
    char draft[sizeof name->text + 1];
    snprintf(draft, sizeof draft, ".%s", name->text);
    const struct sockaddr_un address = address_of(folder, draft);
    const int at = dirfd(folder->entries);
    const int file = new_socket();
    if (file >= 0 && bind(file, (const struct sockaddr *)&address, sizeof address) == 0 &&
        fchmodat(at, draft, 0600, 0) == 0 && listen(file, BACKLOG) == 0 &&
        renameat(at, draft, at, name->text) == 0) {
        return file;
    }
    error_set(error, "cannot make a control socket in %s: %s", folder->path.text, strerror(errno));
    unlinkat(at, draft, 0);
    if (file >= 0) {
        close(file);
    }
    return -1;
}

int sockets_connect_next(const SocketFolder *folder, uint16_t *port)
{
    const int at = dirfd(folder->entries);
    for (const struct dirent *entry; (entry = readdir(folder->entries));) {
        struct stat found;
        if (strncmp(entry->d_name, PREFIX, strlen(PREFIX)) != 0 ||
            fstatat(at, entry->d_name, &found, 0) != 0 || !S_ISSOCK(found.st_mode)) {
            continue;
        }
        const struct sockaddr_un address = address_of(folder, entry->d_name);
        const int file = new_socket();
        if (file < 0 || connect(file, (const struct sockaddr *)&address, sizeof address) == 0) {
            *port = (uint16_t)strtoul(entry->d_name + strlen(PREFIX), NULL, 10);
            return file;
        }
        if (errno == ECONNREFUSED) {
            unlinkat(at, entry->d_name, 0);
        }
        close(file);
    }
    return -1;
}
