/* The other players, drawn a little in the past so that there is nearly always a snapshot on each
 * side of the instant shown. */
#pragma once
#include "client/session/clock_sync.h"
#include "client/session/scene.h"
#include "shared/protocol/snapshot_crowd.h"

enum { MAX_EXTRAPOLATION_TICKS = 4 };

typedef struct RemotePlayers RemotePlayers;

/* `may_stall` is PeerInfo.stream. */
RemotePlayers *remote_players_create(bool may_stall);
void remote_players_destroy(RemotePlayers *others); /* Accepts NULL. */

/* Forgets where everyone is, and the timing, but not their names. */
void remote_players_reset(RemotePlayers *others);
/* An empty name means that the player has gone. */
void remote_players_set_name(RemotePlayers *others, PlayerId id, const char *name);
const char *remote_players_name(const RemotePlayers *others, PlayerId id);
/* Snapshots must come in order. */
void remote_players_add(RemotePlayers *others, NetTick tick, const Crowd *crowd, Nanos now);

/* Fills in the scene's others, whose moment must be set: riders go where their lifts are drawn. */
void remote_players_draw(RemotePlayers *others, Nanos now, Scene *scene);
/* When those who are near will be drawn as they were on a tick. */
Nanos remote_players_time_of(const RemotePlayers *others, NetTick tick);
