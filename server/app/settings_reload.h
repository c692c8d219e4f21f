/* The dedicated server's part of a reload: its flags and its config file, read again. */
#pragma once
#include "server/app/settings.h"
#include "server/host/host.h"

/* Set the first group of fields, which are borrowed, and leave the rest zero. */
typedef struct SettingsReload {
    const Settings *started;
    int argc; /* Flags override a reloaded file too. */
    char *const *argv;
    Admin *admin;
    Transport *udp;

    Settings latest; /* The server points into them. Once `has_latest`, they replace `started`. */
    bool has_latest;
} SettingsReload;

ReloadHooks settings_reload_steps(SettingsReload *reload);
/* Only once the server is gone. */
void settings_reload_free(SettingsReload *reload);
