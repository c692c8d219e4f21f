/* Loads the worlds of a game of our own, and runs its host as a worker, so that neither the window
 * nor the guests ever wait for the other. Only local_game_close waits. */
#pragma once
#include "client/app/host_orders.h"
#include "client/app/local_host.h"

typedef struct LocalGame LocalGame;

typedef enum { LOCAL_STARTING, LOCAL_RUNNING, LOCAL_ENDED } LocalState;

/* Copies the config's source, name and password, and borrows the rest. `faults` are for our own
 * player's line. Takes over `previous`, which has been stopped or is NULL, and lets it give up its
 * port and its files first. */
LocalGame *local_game_start(const LocalHostConfig *config, LinkFaults faults, LocalGame *previous);
/* Moves the start along. LOCAL_ENDED comes with its cause. */
LocalState local_game_poll(LocalGame *game, Error *error);

/* These two are for a game that has been seen to run. Its reach is zero unless it is open. */
Reachability local_game_reach(LocalGame *game);
/* Our own player's transport, for the caller to destroy before it stops the game. */
Transport *local_game_connect(LocalGame *game);

/* Those who are connected, but for our own player. */
void local_game_guests(LocalGame *game, uint16_t own_id, Guests *guests);
void local_game_kick(LocalGame *game, const Guest *guest);
/* Empty for none. */
void local_game_set_password(LocalGame *game, const char *password);

typedef enum { CHANGE_NONE, CHANGE_LOADING, CHANGE_MADE, CHANGE_FAILED } ChangeState;

/* Plays something else once it has been loaded or, with NULL, the same world in that mode. */
void local_game_change(LocalGame *game, const GameSource *source, Mode mode);
/* Moves the loading along, and says once how it has ended. A failure changes nothing. */
ChangeState local_game_poll_change(LocalGame *game, Error *error);

/* Freezes or releases its clock. */
void local_game_pause(LocalGame *game, bool paused);
/* Its worker goes on to tell the guests, and to finish writing. Accepts NULL. */
void local_game_stop(LocalGame *game);
/* Stops it, and waits for that. Accepts NULL. */
void local_game_close(LocalGame *game);
