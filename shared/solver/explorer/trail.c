#include "shared/solver/explorer/trail.h"

#include <stdlib.h>

#include "shared/base/memory.h"

static TrailStep *step_at(const Trail *trail, TrailEnd end)
{
    return &trail->steps[end - 1];
}

void trail_free(Trail *trail)
{
    free(trail->steps);
    *trail = (Trail){ 0 };
}

TrailEnd trail_hold(Trail *trail, TrailEnd end)
{
    if (end != 0) {
        step_at(trail, end)->holders++;
    }
    return end;
}

void trail_release(Trail *trail, TrailEnd end)
{
    while (end != 0 && --step_at(trail, end)->holders == 0) {
        const TrailEnd before = step_at(trail, end)->before;
        step_at(trail, end)->before = trail->first_free;
        trail->first_free = end;
        trail->held--;
        end = before;
    }
}

TrailEnd trail_add(Trail *trail, TrailEnd end, Input input)
{
    TrailStep *last = end != 0 ? step_at(trail, end) : NULL;
    if (last && last->holders == 1 && last->ticks < UINT16_MAX && input_equal(last->input, input)) {
        last->ticks++;
        return end;
    }
    TrailEnd added = trail->first_free;
    if (added != 0) {
        trail->first_free = step_at(trail, added)->before;
    } else {
        trail->steps = memory_grow(trail->steps, trail->count, sizeof *trail->steps);
        added = ++trail->count;
    }
    *step_at(trail, added) = (TrailStep){ end, 1, input, 1 };
    trail->held++;
    return added;
}

void trail_write(const Trail *trail, TrailEnd end, Script *script)
{
    TrailEnd *path = NULL;
    uint32_t length = 0;
    for (; end != 0; end = step_at(trail, end)->before) {
        path = memory_grow(path, length, sizeof *path);
        path[length++] = end;
    }
    while (length > 0) {
        const TrailStep *step = step_at(trail, path[--length]);
        script_append(script, step->input, step->ticks);
    }
    free(path);
}
