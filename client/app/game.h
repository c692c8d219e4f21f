/* The client's loop: events in, the session forward, a frame out. */
#pragma once
#include "client/app/display.h"
#include "client/app/local_server.h"
#include "client/session/connection.h"

/* Everything is borrowed. */
typedef struct GameConfig {
    ConnectionSettings connection;
    const Script *script; /* NULL to read the keyboard. */
    const char
        *screenshot; /* Saved at the end of the script or, with none, of the game. Or NULL. */
    LocalServer *server;
} GameConfig;

/* Plays until the player leaves, a signal arrives or the script ends. */
bool game_run(const GameConfig *config, Display *display, Error *error);
