/* Where a system's main takes part in what the app does. */
#pragma once
#include <SDL_events.h>
#include <stdbool.h>

#include "client/app/hosting_aids.h"
#include "shared/base/nanos.h"

/* Any may be NULL. */
typedef struct SystemHooks {
    void *context;
    /* Sleeps until then, and returns whether the program was asked to end. Only app_open waits,
     * for a local game to start. Without this, the frames do. */
    bool (*wait)(void *context, Nanos until);
    /* Sees every event, in order, before the app does. */
    void (*correct_event)(void *context, SDL_Event *event);
    /* Called on closing, when all is freed but the window, and its drivers are still loaded. */
    void (*before_unloading)(void);
    HostingAids hosting;
    /* For a system whose files the player cannot reach. What is picked arrives as a drop. */
    void (*pick_file)(void);
    void (*download)(const char *name, const void *data, size_t size);
    bool forgets_files; /* Nothing that is written outlasts the program. */
} SystemHooks;
