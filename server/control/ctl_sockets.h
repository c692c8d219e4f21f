/* The control sockets in a data folder: one for each server that runs there, named
 * ctl-PORT-TAG.sock, which only its owner can open.
 *
 * A caller sends one line. The server sends a ControlVerdict and the answer, and hangs up. */
#pragma once
#include <dirent.h>

#include "shared/platform/file.h"

typedef enum { CONTROL_DONE = '+', CONTROL_FAILED = '-' } ControlVerdict;

typedef struct SocketFolder {
    Path path;
    DIR *entries;
} SocketFolder;

typedef struct SocketName {
    char text[48];
} SocketName;

/* `data_dir` is as for storage_folder. Close it with closedir(folder->entries). */
bool sockets_open_folder(SocketFolder *folder, const char *data_dir, Error *error);
/* Returns a listening socket that does not block, or -1. */
int sockets_listen(const SocketFolder *folder, uint16_t port, SocketName *name, Error *error);
/* Connects to the next server that is running, and gives its port. -1 if there are no more.
 * Removes on its way the sockets that killed servers have left. */
int sockets_connect_next(const SocketFolder *folder, uint16_t *port);
