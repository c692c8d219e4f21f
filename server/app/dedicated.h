/* What the dedicated server adds to a host: its socket, console, signals, recording and figures. */
#pragma once
#include "server/app/console.h"
#include "server/app/monitoring.h"
#include "server/app/settings_reload.h"
#include "server/app/tick_times.h"
#include "server/app/web_settings.h"
#include "shared/platform/signals.h"
#include "shared/replay/replay_writer.h"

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
    Transport *udp; /* Owned by `transport`, as is the next. */
    Transport *web; /* NULL without --web. */
    Transport *transport;
    LinkText link;
    ReplayWriter *replay;
    Recorder *recorder;
    Host *host;
    SettingsReload reload;
    Monitoring monitoring;
    FILE *stats_file;
    TickTimes times;
    Nanos tick_work; /* Since the last tick: a command makes a pass of its own. */
} Dedicated;

/* Close it whether or not this succeeds. */
bool dedicated_open(Dedicated *app, Error *error);
/* Until a signal or a command ends it. */
void dedicated_serve(Dedicated *app);
bool dedicated_write_stats(Dedicated *app, Error *error);
void dedicated_close(Dedicated *app);
