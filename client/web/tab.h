/* The browser's tab, as library/tab.js gives it to C. */
#pragma once
#include <stdbool.h>
#include <stddef.h>

/* From now on the tab calls the client_ functions of main.c with this. */
void tab_start(void *client);
/* Ends that, and has the page show why. */
void tab_fail(const char *reason);
/* Leaves for another page, unless that is no link. */
void tab_follow_link(const char *link);
/* Runs a frame at once. */
void tab_run_frame(void);

/* In the order of library/tab.js's names. */
typedef enum { SCREEN_GAME, SCREEN_TOP_MENU, SCREEN_INNER_MENU } TabScreen;

/* Passes on to the page whichever of these have changed. */
void tab_report(TabScreen screen, bool typing, bool outdated, bool unsaved);

/* Opens the browser's own picker. What is chosen arrives as if it had been dropped. */
void tab_pick_world(void);
void tab_download(const char *name, const void *data, size_t size);
/* Whether nothing outlasts the page. Being full is not refusing. */
bool tab_refuses_storage(void);

/* A browser plays no sound until the player has pressed something. */
bool tab_is_silent(void);
bool tab_has_touch_screen(void);

/* Asks for the pointer, and again at each key or click until the browser gives it. */
void tab_hold_pointer(bool held);
void tab_set_fullscreen(bool fullscreen);
/* What draws WebGL, which glGetString does not tell. */
void tab_name_renderer(char *name, int capacity);
