/* Where a system's main takes part in what the app does. */
#pragma once
#include <SDL_events.h>

/* Neither function may be NULL. */
typedef struct SystemHooks {
    /* Sees every event, in order, before the app does. */
    void (*correct_event)(void *context, SDL_Event *event);
    void *context;
    /* Called on closing, when all is freed but the window, and its drivers are still loaded. */
    void (*before_unloading)(void);
} SystemHooks;
