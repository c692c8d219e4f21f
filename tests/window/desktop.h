/* A screen, a keyboard and a mouse for the real client: Xvfb, and xdotool. */
#pragma once
#include "tests/lab/process.h"

typedef struct Desktop {
    Scratch scratch;
    Process screen;
    Process client;
    long display;
} Desktop;

/* Something that is on the screen if a box holds enough of a colour. The box is in the canvas's
 * points, of which this screen has 960 x 720. */
typedef struct Sight {
    const char *name;
    uint32_t colour;
    int32_t left, top, right, bottom;
} Sight;

extern const Sight SIGHT_PLAY_CHOSEN, SIGHT_LIVES, SIGHT_CHAT_CARET, SIGHT_CHAT_NAME, SIGHT_PAUSED,
    SIGHT_WAITING, SIGHT_INVITING, SIGHT_FIND;

/* Runs a line of shell, and ends the whole suite as skipped if it fails. */
void desktop_require(const char *line);

/* Its user has an empty settings file, and so is past the first start. */
Desktop *desktop_open(void);
/* Asserts that the client ends cleanly. */
void desktop_close(Desktop *desktop);
void desktop_start_client(Desktop *desktop, const char *flags);
/* Runs an X client, such as xdotool, to its end. */
void desktop_run(Desktop *desktop, const char *line);
/* Waits until the sight is there, or is not. Fails the test if that never happens. */
void desktop_await(Desktop *desktop, Sight sight, bool there);
/* For a key that acts in the game. A starved client predicts a tap that reaches the server too
 * late, and then takes it back, so this taps again until the change holds. */
void desktop_tap_until(Desktop *desktop, const char *line, Sight sight, bool there);
/* The same, until the status of the game that the client runs matches a pattern of grep. */
void desktop_await_status(Desktop *desktop, const char *pattern);
