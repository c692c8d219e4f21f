/* Loads the worlds of a game in the background, since a big one can take seconds. */
#pragma once
#include "server/game/rotation.h"

typedef struct Task WorldTask;

/* Copies the name of the world, which is NULL for the campaign. */
WorldTask *world_task_start(const char *world);
/* False if it has failed. Once it is done, moves the worlds into `rotation`, which was empty. */
bool world_task_poll(WorldTask *loading, Rotation *rotation, Error *error);
/* Never waits. Accepts NULL. */
void world_task_end(WorldTask *loading);
