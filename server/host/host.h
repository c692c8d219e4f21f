/* The program around the server: its socket, files, threads and signals, and the real clock. */
#pragma once
#include "server/admin/admin.h"
#include "server/control/listener.h"
#include "server/host/console.h"
#include "server/host/reload.h"
#include "server/host/watch.h"
#include "server/settings.h"
#include "server/tick_times.h"
#include "shared/base/signals.h"
#include "shared/replay/replay_file.h"

/* Set the first three fields, and leave the rest zero. It must not move once opened. */
typedef struct Host {
    const Settings *settings; /* Borrowed. As they were at the start. */
    int argc;
    char *const *argv;

    Log log;
    Console console;
    bool console_waits; /* For a deferred answer. */
    Signals signals;
    Rotation rotation;
    Transport *udp; /* Owned by `transport`. */
    Transport *transport;
    Server *server;
    ReplayFile *replay;
    Recorder *recorder;
    Store *store;
    Archive *archive;
    Admin admin;
    Reload reload;
    Listener listener;
    Answer owed; /* To the listener's caller, until its change is on the disk. */
    Watch watch;
    FILE *stats_file;
    TickTimes times;
    Nanos tick_work; /* Since the last tick: a command makes a pass of its own. */

    Nanos paused_at;   /* 0 unless paused. */
    Nanos time_paused; /* How far the game's clock is behind the real one. */
} Host;

/* Close it whether or not this succeeds. */
bool host_open(Host *host, Error *error);
/* Until a signal or a command ends it. */
void host_serve(Host *host);
bool host_write_stats(Host *host, Error *error);
void host_close(Host *host);
