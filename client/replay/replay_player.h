/* Shows a replay: a playhead that runs, stops and jumps, and a playback that follows it.
 *
 * Moving the playhead costs nothing. The simulating is done by replay_player_work, a tick at a
 * time, so the caller decides how much of a frame to spend on it. */
#pragma once
#include "client/session/scene.h"
#include "shared/base/nanos.h"
#include "shared/replay/playback.h"

typedef struct ReplayPlayer ReplayPlayer;

typedef struct Playhead {
    double tick;   /* Of the whole replay, from 1 to `last`. */
    uint64_t last; /* The ticks in it. */
    double speed;  /* 1 is as it was played. */
    bool paused;
    bool seeking;            /* It has jumped, and the playback has yet to get there. */
    bool cut_short;          /* The recording breaks off at `last`. */
    const Chapter *chapters; /* The replay player's own. */
    uint32_t chapter_count;
} Playhead;

/* Borrows `file`, and plays no more of it than `most_ticks`. NULL if it is not a replay, is damaged
 * or too new, or has no tick to show. */
ReplayPlayer *replay_player_open(Bytes file, uint64_t most_ticks, Error *error);
void replay_player_close(ReplayPlayer *replay_player); /* Accepts NULL. */

/* The playhead waits for a playback that is behind, so a slow machine plays slowly. */
void replay_player_advance(ReplayPlayer *replay_player, Nanos elapsed);
bool replay_player_is_behind(const ReplayPlayer *replay_player);
/* One tick toward the playhead. After a failure, the replay player can only be closed. */
bool replay_player_work(ReplayPlayer *replay_player, Error *error);

/* At the end, it plays again from the start. */
void replay_player_toggle_pause(ReplayPlayer *replay_player);
/* Doubles the speed, or halves it, within 1/4 and 16. */
void replay_player_change_speed(ReplayPlayer *replay_player, bool faster);
void replay_player_seek(ReplayPlayer *replay_player, double tick);
/* To the start of the next round or the one before, if there is one. */
void replay_player_skip_round(ReplayPlayer *replay_player, bool forward);
/* Follows the next player or the one before, whenever they are there. */
void replay_player_change_player(ReplayPlayer *replay_player, bool forward);

const Playhead *replay_player_playhead(const ReplayPlayer *replay_player);
const Playback *replay_player_playback(const ReplayPlayer *replay_player);
bool replay_player_has_ended(const ReplayPlayer *replay_player);
/* Borrows from the replay player, until that next works. */
Scene replay_player_scene(ReplayPlayer *replay_player);
/* What has happened to the followed player since the last call, except during a seek. */
Events replay_player_take_events(ReplayPlayer *replay_player);
/* Whether, since the last call, the scene has stopped following from the one before. */
bool replay_player_take_cut(ReplayPlayer *replay_player);
