#include "server/control/ctl_client.h"

#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { PATIENCE_MS = 30000 };

static int find_server(const SocketFolder *folder, int32_t wanted, Error *error)
{
    char ports[256] = "";
    int chosen = -1;
    uint32_t count = 0;
    uint16_t port = 0;
    for (int file; (file = sockets_connect_next(folder, &port)) >= 0;) {
        snprintf(ports + strlen(ports), sizeof ports - strlen(ports), " %u", port);
        if ((wanted == ANY_PORT || port == wanted) && count++ == 0) {
            chosen = file;
        } else {
            close(file);
        }
    }
    if (count > 1) {
        close(chosen);
        error_set(error, "several servers use %s: choose with --port from%s", folder->path.text,
                  ports);
    } else if (count == 0 && ports[0] != '\0') {
        error_set(error, "no server in %s has port %d: choose from%s", folder->path.text, wanted,
                  ports);
    } else if (count == 0) {
        error_set(error, "no server of this user is running with the data folder %s",
                  folder->path.text);
    }
    return count == 1 ? chosen : -1;
}

static bool converse(int file, Bytes line, Buffer *reply, Error *error)
{
    ssize_t size = send(file, line.data, line.size, MSG_NOSIGNAL);
    while (size > 0) {
        struct pollfd waiting = { file, POLLIN, 0 };
        if (poll(&waiting, 1, PATIENCE_MS) <= 0) {
            return FAIL(error, "the server did not answer in %d seconds", PATIENCE_MS / 1000);
        }
        uint8_t piece[4096];
        size = recv(file, piece, sizeof piece, 0);
        if (size > 0) {
            buffer_append(reply, piece, (size_t)size);
        }
    }
    return reply->size > 0 || FAIL(error, "the server hung up without an answer");
}

bool ctl_send(const CtlRequest *call, Buffer *reply, Error *error)
{
    *reply = (Buffer){ 0 };
    SocketFolder folder;
    if (!sockets_open_folder(&folder, call->data_dir, error)) {
        return false;
    }
    const int file = find_server(&folder, call->port, error);
    closedir(folder.entries);
    if (file < 0) {
        return false;
    }
    const bool good = converse(file, call->line, reply, error);
    close(file);
    return good;
}
