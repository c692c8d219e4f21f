/* Loads the worlds of a game in the background, since a big one can take seconds. */
#pragma once
#include "client/app/local_game_source.h"

typedef struct Task WorldLoadTask;

/* Copies the source. */
WorldLoadTask *world_load_task_start(const GameSource *source);
/* False if it has failed. Once it is done, moves the worlds into `rotation`, which was empty. */
bool world_load_task_poll(WorldLoadTask *loading, Rotation *rotation, Error *error);
/* Never waits. Accepts NULL. */
void world_load_task_end(WorldLoadTask *loading);
