/* The other players, drawn a little in the past so that there is nearly always a snapshot on each
 * side of the instant shown. */
#pragma once
#include "client/session/clock_sync.h"
#include "client/session/delta_reader.h"
#include "client/session/remote_track.h"
#include "shared/protocol/message.h"

typedef struct RemotePlayers RemotePlayers;

/* `may_stall` is PeerInfo.stream. */
RemotePlayers *remote_players_create(bool may_stall);
void remote_players_destroy(RemotePlayers *others); /* Accepts NULL. */

/* Forgets where everyone is, and the timing, but not their names. */
void remote_players_reset(RemotePlayers *others);
/* Forgets where one player is. */
void remote_players_hide(RemotePlayers *others, PlayerId id);

void remote_players_enrol(RemotePlayers *others, const RosterEntry *entry);
/* The name is empty if there is no such player. */
const RosterEntry *remote_players_entry(const RemotePlayers *others, PlayerId id);
Mention remote_players_mention(const RemotePlayers *others, PlayerId id);
/* Whether they are connected, and no spectator. */
bool remote_players_has_body(const RemotePlayers *others, PlayerId id);
/* The next of those, or the one before if `way` is -1. `id` itself if there is no other. */
PlayerId remote_players_next(const RemotePlayers *others, PlayerId id, int32_t way);

/* Snapshots must come in order. */
void remote_players_add(RemotePlayers *others, const Snapshot *snapshot, const Sightings *sightings,
                        Nanos now);

/* Once a frame. Returns the tick, with its fraction, that those who are near are to be drawn at. */
double remote_players_advance(RemotePlayers *others, Nanos now);
/* After that: fills in the scene's others and afterimages, and returns the others. Its moment must
 * be set, as riders go where their lifts are drawn. */
Figure *remote_players_draw(RemotePlayers *others, Scene *scene);
/* When those who are near will be drawn as they were on a tick. */
Nanos remote_players_time_of(const RemotePlayers *others, NetTick tick);
