#include "client/session/splits.h"

static uint32_t count_checkpoints(const Moment *moment)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < moment->world->object_count; i++) {
        count += moment->world->objects[i].kind == OBJECT_CHECKPOINT &&
                 moment->progress->values[object_slot(i)] != 0;
    }
    return count;
}

void splits_draw(Split *latest, const Ghost *own_best, const Ghost *record, Scene *scene)
{
    const Moment *now = &scene->moment;
    const bool at_exit = scene->player->status == PLAYER_FINISHED;
    const uint32_t checkpoint = (uint32_t)now->progress->values[SLOT_CHECKPOINT] - 1;
    int32_t time = at_exit ? scene->player->finish_time : 0;
    if (!at_exit && checkpoint < now->world->object_count) {
        time = now->progress->values[object_slot(checkpoint)];
    }
    if (time <= 0 || time > MAX_CLOCK) {
        latest->time = 0;
        return;
    }
    /* A finish is held against the times as they were, as it may soon take their place. */
    if (time != latest->time || at_exit != latest->at_exit) {
        *latest = (Split){ count_checkpoints(now), at_exit, time, ghost_finish_time(own_best),
                           .record = ghost_finish_time(record) };
    }
    if (!at_exit) {
        latest->own_best = ghost_time_at(own_best, checkpoint);
        latest->record = ghost_time_at(record, checkpoint);
    }
    latest->age = (float)max_i32(now->clock - time, 0) / TICKS_PER_SECOND;
    scene->split = latest;
}
