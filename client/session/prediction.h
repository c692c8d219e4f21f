/* Our own player, run ahead of the server so that the controls answer at once.
 *
 * Each snapshot gives the true state of a tick that we have already predicted. Unless an input was
 * late or a team-mate changed the world, the two are the same to the bit. If they are not, we go
 * back to it and play our later inputs again. */
#pragma once
#include "client/session/input_stream.h"
#include "shared/sim/step.h"

/* Ticks. Past this we wait, as the server has stalled or the link is down. */
enum { MAX_PREDICTION = 72 };

/* What was predicted for one tick. */
typedef struct Guess {
    Player player;
    uint64_t fingerprint; /* Of the progress. */
} Guess;

/* What a snapshot showed to have been wrong. */
typedef struct Correction {
    bool player;
    bool world;
} Correction;

typedef struct Prediction {
    Stage stage;
    bool has_keyframe;
    bool active; /* The server has told us of our player in this round. */
    bool alone;  /* So that when we are out of lives, all are. */
    bool frozen; /* The round is over, and nobody moves. */

    Progress confirmed_progress;
    Player confirmed;

    NetTick tick;
    Progress progress;
    Player player;
    Player previous;                   /* A tick before `player`, to draw between the two. */
    Guess history[MAX_PREDICTION + 1]; /* By tick. */

    /* Blocks: from where we are to where we were thought to be. For the view only, and fading. */
    float error[AXIS_COUNT];
} Prediction;

void prediction_init(Prediction *prediction, const Stage *stage);
void prediction_free(Prediction *prediction);

/* False if it does not fit the world. */
bool prediction_keyframe(Prediction *prediction, const Keyframe *keyframe);
/* Brings the confirmed progress up to a snapshot. False if that cannot be done until a keyframe
 * comes, or if the snapshot is from before the last one. */
bool prediction_take_changes(Prediction *prediction, const Snapshot *snapshot);
/* Takes the server's state of `tick`, and goes on from it to `now`, which is no earlier. */
Correction prediction_reconcile(Prediction *prediction, NetTick tick, const Player *truth,
                                const InputStream *inputs, NetTick now);
/* Predicts one more tick. */
void prediction_step(Prediction *prediction, const InputStream *inputs);
void prediction_fade_error(Prediction *prediction, Nanos elapsed);

static inline Moment prediction_moment(const Prediction *prediction)
{
    return moment_of(prediction->stage.world, &prediction->progress, prediction->player.clock);
}
