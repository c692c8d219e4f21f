/* The server of a game that is played alone or hosted from the menu, so that those are the same
 * game as one online. It belongs to one thread: see local_game.h. */
#pragma once
#include "client/app/hosting_aids.h"
#include "client/app/local_game_source.h"
#include "client/router/forwarding.h"
#include "server/host/host.h"
#include "shared/transport/memory_transport.h"

/* Text is borrowed, and may be NULL. */
typedef struct LocalHostConfig {
    const GameSource *source; /* Borrowed. */
    Mode mode;
    ProfileId movement;
    const char *data_dir;
    const char *name;
    const char *password;
    Builders builders;
    bool open;        /* To guests, over UDP. */
    HostingAids aids; /* Those that it is to use, if it is open. */
} LocalHostConfig;

/* All zero is closed. */
typedef struct LocalHost {
    Transport *transport;
    Host *host;
    Endpoints endpoints;    /* All zero unless it is open to guests. */
    LinkText link;          /* Of the site, if that is served. */
    Forwarding *forwarding; /* Or NULL. */
} LocalHost;

/* Our own player comes through `network`. The config's source is not loaded here. Borrows the
 * network and the rotation, and waits for the disk. Close it whether or not this succeeds. */
bool local_host_open(LocalHost *local, const LocalHostConfig *config, Rotation *rotation,
                     MemoryNetwork *network, Error *error);
/* One pass, which never blocks. Returns when the next is due. */
Nanos local_host_pass(LocalHost *local);
/* Never blocks. */
Reachability local_host_reach(const LocalHost *local);
/* Waits for the disk, and a little for the router. */
void local_host_close(LocalHost *local);
