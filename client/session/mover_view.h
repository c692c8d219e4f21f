/* Where crates, homing mines, dynamite and lifts that need signals are drawn: between ticks, and
 * eased over corrections.
 *
 * What we predict to move is drawn at our own tick, and an error in it fades as our player's does.
 * A crate that a team-mate pushes moves only by corrections, a snapshot at a time. It covers each
 * of those steps evenly, and arrives when the team-mate, who is drawn in the past, does. */
#pragma once
#include "client/session/scene.h"
#include "shared/base/nanos.h"

enum { MAX_MOVER_TRACKS = MAX_MOVERS + MAX_SIGNAL_LIFTS };

typedef struct MoverTrack {
    Vec3 before; /* A tick ago. */
    Vec3 at;
    /* Blocks, from there to where it is drawn. */
    float error[AXIS_COUNT];
    float lag[AXIS_COUNT];
    Nanos lag_time; /* Left to make that up in. */
} MoverTrack;

typedef struct MoverView {
    uint32_t count;
    MoverTrack tracks[MAX_MOVER_TRACKS];
    Place places[MAX_MOVER_TRACKS]; /* What the latest scene points to. */
} MoverView;

/* Puts everything where it is, with no easing. The calls below are for this world. */
void mover_view_cut(MoverView *view, const Moment *now);
/* After each new tick. */
void mover_view_step(MoverView *view, const Moment *now);
/* After a snapshot has changed the prediction to `now`. The other players will be drawn as they
 * were at `confirmed` after `delay`. */
void mover_view_correct(MoverView *view, const Moment *now, const Moment *confirmed, Nanos delay);
void mover_view_ease(MoverView *view, Nanos elapsed);
/* At the scene's fraction of a tick. The scene borrows from the view. */
void mover_view_draw(MoverView *view, Scene *scene);
