/* The client as a whole, one frame at a time: events in, the game forward, a picture out. The loop
 * and the waiting are left to each system's main. */
#pragma once
#include "client/app/command_line.h"
#include "client/app/system_hooks.h"
#include "client/ui/surface.h"

typedef struct App App;

typedef enum {
    APP_RUNNING,
    APP_FINISHED, /* The player has quit, or the script or the duration has ended. */
    APP_FAILED,
} AppStatus;

/* Loads what the request names, and only then opens the window. Borrows the request. NULL on
 * failure. */
App *app_open(const Request *request, SystemHooks hooks, Error *error);
/* Waits for nothing but the display's own swap. Call it until it gives another status than
 * APP_RUNNING. */
AppStatus app_frame(App *app, Error *error);
/* For while no frames can be had: keeps the game going, with nothing held down, and touches neither
 * SDL nor OpenGL. Call it about once a tick. What happens meanwhile is never shown or heard, and a
 * failure is left for the next frame. */
void app_keep_up(App *app);
/* Lays the screen out for fingers at once, and not only after the first touch. */
void app_expect_touch(App *app);
/* When the next frame is due, by clock_now. */
Nanos app_next_frame(const App *app);
/* Makes the next frame the last, as closing the window does. */
void app_quit(App *app);
void app_close(App *app); /* Accepts NULL. */

/* The rest is for a system that does things behind the app's back, as a browser does. */

typedef struct AppState {
    bool playing;  /* With no menu open. */
    bool at_top;   /* Of the menus: on the title, or in the pause menu. */
    bool alone;    /* In a game that a pause would stop. */
    bool unsaved;  /* Leaving would ask first. */
    bool outdated; /* The latest server to turn us away has another version. */
} AppState;

AppState app_state(const App *app);
/* Opens the pause menu, if a game has the screen. */
void app_pause(App *app);
/* Writes the settings, which otherwise waits for their page to be left or the app to close. */
void app_save(App *app);
/* Ends the sounds that loop. While it is hushed, no others are saved up for later. */
void app_hush(App *app, bool hushed);
/* Brings the setting into line with what the system has done. */
void app_note_fullscreen(App *app, bool fullscreen);
