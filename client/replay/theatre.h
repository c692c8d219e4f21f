/* Shows a replay: a playhead that runs, stops and jumps, and a playback that follows it.
 *
 * Moving the playhead costs nothing. The simulating is done by theatre_work, a tick at a time, so
 * the caller decides how much of a frame to spend on it. */
#pragma once
#include "client/session/scene.h"
#include "shared/base/clock.h"
#include "shared/replay/playback.h"

typedef struct Theatre Theatre;

typedef struct Playhead {
    double tick;   /* Of the whole replay, from 1 to `last`. */
    uint64_t last; /* The ticks in it. */
    double speed;  /* 1 is as it was played. */
    bool paused;
    bool seeking;            /* It has jumped, and the playback has yet to get there. */
    bool cut_short;          /* The recording breaks off at `last`. */
    const Chapter *chapters; /* The theatre's own. */
    uint32_t chapter_count;
} Playhead;

/* Borrows `file`, and plays no more of it than `most_ticks`. NULL if it is not a replay, is damaged
 * or too new, or has no tick to show. */
Theatre *theatre_open(Bytes file, uint64_t most_ticks, Error *error);
void theatre_close(Theatre *theatre); /* Accepts NULL. */

/* The playhead waits for a playback that is behind, so a slow machine plays slowly. */
void theatre_advance(Theatre *theatre, Nanos elapsed);
bool theatre_is_behind(const Theatre *theatre);
/* One tick toward the playhead. After a failure, the theatre can only be closed. */
bool theatre_work(Theatre *theatre, Error *error);

/* At the end, it plays again from the start. */
void theatre_toggle_pause(Theatre *theatre);
/* Doubles the speed, or halves it, within 1/4 and 16. */
void theatre_change_speed(Theatre *theatre, bool faster);
void theatre_seek(Theatre *theatre, double tick);
/* To the start of the next round or the one before, if there is one. */
void theatre_skip_round(Theatre *theatre, bool forward);
/* Follows the next player or the one before, whenever they are there. */
void theatre_change_player(Theatre *theatre, bool forward);

const Playhead *theatre_playhead(const Theatre *theatre);
const Playback *theatre_playback(const Theatre *theatre);
bool theatre_has_ended(const Theatre *theatre);
/* Borrows from the theatre, until that next works. */
Scene theatre_scene(Theatre *theatre);
/* What has happened to the followed player since the last call, except during a seek. */
Events theatre_take_events(Theatre *theatre);
/* Whether, since the last call, the scene has stopped following from the one before. */
bool theatre_take_cut(Theatre *theatre);
