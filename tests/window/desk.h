/* A screen, a keyboard and a mouse for the real client: Xvfb, and xdotool. */
#pragma once
#include "tests/lab/process.h"

typedef struct Desk {
    Scratch scratch;
    Process screen;
    Process client;
    long display;
} Desk;

/* Something that is on the screen if a box holds enough of a colour. The box is in the canvas's
 * points, of which this screen has 960 x 720. */
typedef struct Sight {
    const char *name;
    uint32_t colour;
    int32_t left, top, right, bottom;
} Sight;

extern const Sight SIGHT_PLAY_CHOSEN, SIGHT_LIVES, SIGHT_CHAT_CARET, SIGHT_CHAT_NAME, SIGHT_PAUSED,
    SIGHT_WAITING;

/* Runs a line of shell, and ends the whole suite as skipped if it fails. */
void desk_require(const char *line);

Desk *desk_open(void);
/* Asserts that the client ends cleanly. */
void desk_close(Desk *desk);
void desk_start_client(Desk *desk, const char *flags);
/* Runs an X client, such as xdotool, to its end. */
void desk_run(Desk *desk, const char *line);
/* Waits until the sight is there, or is not. Fails the test if that never happens. */
void desk_await(Desk *desk, Sight sight, bool there);
