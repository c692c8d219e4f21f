/* Reads the settings and the worlds again on another thread, and then changes everything between
 * two ticks or, after any fault, nothing. */
#pragma once
#include "server/admin/admin.h"
#include "server/host/reload_hooks.h"
#include "shared/platform/task.h"

typedef struct Reload {
    ReloadHooks steps;
    Admin *admin;       /* Borrowed. */
    Rotation *rotation; /* Borrowed. */
    Task *task;         /* NULL unless files are being read. */
} Reload;

/* Begins a reload if the admin wants one, and ends one that has been read. */
void reload_update(Reload *reload);
bool reload_is_busy(const Reload *reload);
void reload_close(Reload *reload);
