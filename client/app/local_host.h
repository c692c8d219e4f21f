/* The server of a game that is played alone or hosted from the menu, so that those are the same
 * game as one online. It belongs to one thread: see local_game.h. */
#pragma once
#include "server/host/host.h"
#include "shared/transport/memory_transport.h"

/* Text is borrowed, and may be NULL. */
typedef struct LocalHostConfig {
    const char *world; /* NULL for the campaign. */
    Mode mode;
    ProfileId movement;
    const char *data_dir;
    const char *name;
    bool open; /* To guests, over UDP. */
} LocalHostConfig;

/* All zero is closed. */
typedef struct LocalHost {
    Transport *transport;
    Host *host;
    uint16_t port; /* 0 unless it is open to guests. */
} LocalHost;

/* Our own player comes through `network`. Borrows that and the rotation, and waits for the disk.
 * Close it whether or not this succeeds. */
bool local_host_open(LocalHost *local, const LocalHostConfig *config, Rotation *rotation,
                     MemoryNetwork *network, Error *error);
/* One pass, which never blocks. Returns when the next is due. */
Nanos local_host_pass(LocalHost *local);
void local_host_close(LocalHost *local);
