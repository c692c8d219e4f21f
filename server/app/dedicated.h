/* The program around the server: its socket, files, threads and signals, and the real clock. */
#pragma once
#include "server/admin/admin.h"
#include "server/app/console.h"
#include "server/app/monitoring.h"
#include "server/app/reload.h"
#include "server/app/settings.h"
#include "server/app/tick_times.h"
#include "server/control/ctl_server.h"
#include "shared/platform/signals.h"
#include "shared/replay/replay_file.h"

/* Set the first three fields, and leave the rest zero. It must not move once opened. */
typedef struct Dedicated {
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
    CtlServer ctl;
    Answer owed; /* To the control socket's caller, until its change is on the disk. */
    Monitoring monitoring;
    FILE *stats_file;
    TickTimes times;
    Nanos tick_work; /* Since the last tick: a command makes a pass of its own. */

    Nanos paused_at;   /* 0 unless paused. */
    Nanos time_paused; /* How far the game's clock is behind the real one. */
} Dedicated;

/* Close it whether or not this succeeds. */
bool dedicated_open(Dedicated *host, Error *error);
/* Until a signal or a command ends it. */
void dedicated_serve(Dedicated *host);
bool dedicated_write_stats(Dedicated *host, Error *error);
void dedicated_close(Dedicated *host);
