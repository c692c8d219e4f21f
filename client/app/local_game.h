/* Loads the worlds of a game of our own, and runs its host as a worker, so that neither the window
 * nor the guests ever wait for the other. Only local_game_close waits. */
#pragma once
#include "client/app/host_requests.h"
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

void local_game_report(LocalGame *game, HostReport *report);
void local_game_kick(LocalGame *game, const Guest *guest);
/* Empty for none. */
void local_game_set_password(LocalGame *game, const char *password);

void local_game_set_builders(LocalGame *game, Builders builders);
/* Runs a line of the console, in place of any that has not yet begun. */
void local_game_command(LocalGame *game, Phrase line);
/* Each is given once. */
HostReply local_game_take_reply(LocalGame *game);

typedef enum { CHANGE_NONE, CHANGE_LOADING, CHANGE_MADE, CHANGE_FAILED } ChangeState;

/* Plays or builds something else once it has been loaded. A source that builds must name its draft.
 */
void local_game_change(LocalGame *game, const GameSource *source, Mode mode);
/* Plays the present world again in that mode or, with a draft's name, begins to build on it. */
void local_game_restart(LocalGame *game, const char *draft, Mode mode);
/* Moves the loading along, and says once how it has ended. A failure changes nothing. */
ChangeState local_game_poll_change(LocalGame *game, Error *error);

/* Freezes or releases its clock. */
void local_game_pause(LocalGame *game, bool paused);
/* Its worker goes on to tell the guests, and to finish writing. Accepts NULL. */
void local_game_stop(LocalGame *game);
/* Stops it, and waits for that. Accepts NULL. */
void local_game_close(LocalGame *game);
