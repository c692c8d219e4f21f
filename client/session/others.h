/* The other players, drawn a little in the past so that there is nearly always a snapshot on each
 * side of the instant shown. */
#pragma once
#include "client/session/scene.h"
#include "client/session/timeline.h"
#include "shared/net/crowd.h"

enum { MAX_EXTRAPOLATION_TICKS = 4 };

typedef struct Others Others;

Others *others_create(void);
void others_destroy(Others *others); /* Accepts NULL. */

/* Forgets where everyone is, and the timing, but not their names. */
void others_reset(Others *others);
/* An empty name means that the player has gone. */
void others_set_name(Others *others, PlayerId id, const char *name);
const char *others_name(const Others *others, PlayerId id);
/* Snapshots must come in order. */
void others_add(Others *others, NetTick tick, const Crowd *crowd, Nanos now);

/* Fills in the scene's others, whose moment must be set: riders go where their lifts are drawn. */
void others_draw(Others *others, Nanos now, Scene *scene);
