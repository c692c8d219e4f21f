#include "client/session/prediction.h"

#include <math.h>

enum { HISTORY = MAX_PREDICTION + 1 };

static const float FADE_SECONDS = 0.1F;
static const float MOST_SMOOTHED =
    4; /* Blocks. A slide from farther would look worse than a cut. */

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
    if (keyframe->values.size != 4 * (size_t)progress->count) {
        return false;
    }
    if (prediction->has_keyframe && (int32_t)(keyframe->serial - progress->serial) <= 0) {
        return true; /* Snapshots have overtaken it. */
    }
    for (size_t i = 0; i < progress->count; i++) {
        const int32_t value = (int32_t)load_u32(keyframe->values.data + 4 * i);
        progress->values[i] = clamp_i32(value, -MAX_CLOCK, MAX_CLOCK);
    }
    progress_set_serial(progress, keyframe->serial);
    prediction->has_keyframe = true;
    return true;
}

bool prediction_take_changes(Prediction *prediction, const Snapshot *snapshot)
{
    Progress *progress = &prediction->confirmed_progress;
    const uint32_t known = progress->serial - snapshot->first_serial;
    if (!prediction->has_keyframe || known > snapshot->serial - snapshot->first_serial) {
        return false;
    }
    const uint32_t count = progress->serial == snapshot->serial ? 0 : snapshot->change_count;
    for (uint32_t i = 0; i < count; i++) {
        if (snapshot->changes[i].slot >= progress->count && snapshot->changes[i].slot != SLOT_ALL) {
            return false;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        progress_set(progress, snapshot->changes[i].slot, snapshot->changes[i].value);
    }
    progress_set_serial(progress, snapshot->serial);
    return true;
}

Events prediction_step(Prediction *prediction, const InputStream *inputs)
{
    Events events = 0;
    prediction->tick++;
    prediction->previous = prediction->player;
    if (!prediction->frozen) {
        events = player_step(&prediction->stage, &prediction->progress, &prediction->player,
                             input_stream_at(inputs, prediction->tick));
    }
    prediction->history[prediction->tick % HISTORY] = prediction->player;
    return events;
}

static void note_error(Prediction *prediction, const Player *thought)
{
    bool smooth = thought->warps == prediction->player.warps;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        const int32_t gap = thought->position.at[axis] - prediction->player.position.at[axis];
        prediction->error[axis] += (float)gap / BLOCK;
        smooth = smooth && fabsf(prediction->error[axis]) < MOST_SMOOTHED;
    }
    for (Axis axis = AXIS_X; !smooth && axis < AXIS_COUNT; axis++) {
        prediction->error[axis] = 0;
    }
}

bool prediction_reconcile(Prediction *prediction, NetTick tick, const Player *truth,
                          const InputStream *inputs, NetTick now)
{
    const bool predicted = prediction->active && tick <= prediction->tick;
    const bool wrong = predicted && !prediction->frozen &&
                       !player_equal(truth, &prediction->history[tick % HISTORY]);
    const Player thought = prediction->player;

    prediction->active = true;
    prediction->confirmed = prediction->player = prediction->previous = *truth;
    prediction->tick = tick;
    progress_copy(&prediction->progress, &prediction->confirmed_progress);
    while (prediction->tick < now) {
        prediction_step(prediction, inputs); /* Its events were given out the first time. */
    }
    if (predicted) {
        note_error(prediction, &thought);
    }
    return wrong;
}

void prediction_fade_error(Prediction *prediction, Nanos elapsed)
{
    const float left = expf(-(float)elapsed / (float)SECOND / FADE_SECONDS);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        const float error = prediction->error[axis] * left;
        prediction->error[axis] = fabsf(error) < 1e-4F ? 0 : error;
    }
}
