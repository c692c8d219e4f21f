/* Reads the settings and the worlds again on another thread, and then changes everything between
 * two ticks or, after any fault, nothing. */
#pragma once
#include "server/admin/admin.h"
#include "server/app/settings.h"
#include "shared/platform/task.h"

/* Set the first group of fields, which are borrowed, and leave the rest zero. */
typedef struct Reload {
    const Settings *started;
    int argc; /* Flags override a reloaded file too. */
    char *const *argv;
    Admin *admin;
    Transport *udp;
    Rotation *rotation;

    Task *task;      /* NULL unless files are being read. */
    Settings latest; /* The server points into them. Once `has_latest`, they replace `started`. */
    bool has_latest;
} Reload;

/* Begins a reload if the admin wants one, and ends one that has been read. */
void reload_update(Reload *reload);
bool reload_is_busy(const Reload *reload);
/* Only once the server is gone. */
void reload_close(Reload *reload);
