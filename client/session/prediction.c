#include "client/session/prediction.h"

#include "client/session/easing.h"
#include "shared/sim/hatching.h"

enum { HISTORY = MAX_PREDICTION + 1 };

void prediction_init(Prediction *prediction, const Stage *stage)
{
    *prediction = (Prediction){ .stage = *stage };
    progress_init(&prediction->confirmed_progress, stage->world);
    progress_init(&prediction->progress, stage->world);
}

void prediction_free(Prediction *prediction)
{
    progress_free(&prediction->confirmed_progress);
    progress_free(&prediction->progress);
    prediction->has_keyframe = prediction->active = false;
}

bool prediction_keyframe(Prediction *prediction, const Keyframe *keyframe)
{
    Progress *progress = &prediction->confirmed_progress;
    if (prediction->has_keyframe && (int32_t)(keyframe->serial - progress->serial) <= 0) {
        return true; /* Snapshots have overtaken it. */
    }
    if (!changes_apply(keyframe->changes, progress)) {
        return false;
    }
    progress_set_serial(progress, keyframe->serial);
    prediction->has_keyframe = true;
    return true;
}

bool prediction_take_changes(Prediction *prediction, const Snapshot *snapshot)
{
    Progress *progress = &prediction->confirmed_progress;
    const uint32_t known = progress->serial - snapshot->first_serial;
    if (!prediction->has_keyframe || known > snapshot->serial - snapshot->first_serial ||
        (progress->serial != snapshot->serial && !changes_apply(snapshot->changes, progress))) {
        return false;
    }
    progress_set_serial(progress, snapshot->serial);
    return true;
}

void prediction_step(Prediction *prediction, const InputStream *inputs)
{
    prediction->tick++;
    prediction->previous = prediction->player;
    if (!prediction->frozen) {
        player_step(&prediction->stage, &prediction->progress, &prediction->player,
                    input_stream_at(inputs, prediction->tick));
        if (prediction->alone) {
            hatch_within(&prediction->player, prediction->stage.rules->regroup);
        }
    }
    Guess *guess = &prediction->history[prediction->tick % HISTORY];
    guess->player = prediction->player;
    guess->fingerprint = prediction->progress.fingerprint;
}

static void note_error(Prediction *prediction, const Player *thought)
{
    bool smooth = thought->warps == prediction->player.warps;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        const int32_t gap = thought->position.at[axis] - prediction->player.position.at[axis];
        prediction->error[axis] += (float)gap / BLOCK;
        smooth = smooth && easing_suits(prediction->error[axis]);
    }
    for (Axis axis = AXIS_X; !smooth && axis < AXIS_COUNT; axis++) {
        prediction->error[axis] = 0;
    }
}

Correction prediction_reconcile(Prediction *prediction, NetTick tick, const Player *truth,
                                const InputStream *inputs, NetTick now)
{
    const bool predicted = prediction->active && tick <= prediction->tick;
    Correction wrong = { false, false };
    prediction->active = true;
    prediction->confirmed = *truth;
    if (predicted && !prediction->frozen) {
        const Guess *guess = &prediction->history[tick % HISTORY];
        wrong.player = !player_equal(truth, &guess->player);
        wrong.world = prediction->confirmed_progress.fingerprint != guess->fingerprint;
        if (!wrong.player && !wrong.world && prediction->tick == now) {
            return wrong; /* Playing it again would give what we have. */
        }
    }
    const Player thought = prediction->player;
    prediction->player = prediction->previous = *truth;
    prediction->tick = tick;
    progress_copy(&prediction->progress, &prediction->confirmed_progress);
    while (prediction->tick < now) {
        prediction_step(prediction, inputs);
    }
    if (predicted) {
        note_error(prediction, &thought);
    }
    return wrong;
}

void prediction_fade_error(Prediction *prediction, Nanos elapsed)
{
    easing_fade(prediction->error, easing_left_after(elapsed));
}
