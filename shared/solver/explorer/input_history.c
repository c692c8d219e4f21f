#include "shared/solver/explorer/input_history.h"

#include <stdlib.h>

#include "shared/base/memory.h"

static HistoryStep *step_at(const InputHistory *history, HistoryEnd end)
{
    return &history->steps[end - 1];
}

void history_free(InputHistory *history)
{
    free(history->steps);
    *history = (InputHistory){ 0 };
}

HistoryEnd history_retain(InputHistory *history, HistoryEnd end)
{
    if (end != 0) {
        step_at(history, end)->references++;
    }
    return end;
}

void history_release(InputHistory *history, HistoryEnd end)
{
    while (end != 0 && --step_at(history, end)->references == 0) {
        const HistoryEnd before = step_at(history, end)->before;
        step_at(history, end)->before = history->first_free;
        history->first_free = end;
        history->held--;
        end = before;
    }
}

HistoryEnd history_add(InputHistory *history, HistoryEnd end, Input input)
{
    HistoryStep *last = end != 0 ? step_at(history, end) : NULL;
    if (last && last->references == 1 && last->ticks < UINT16_MAX &&
        input_equal(last->input, input)) {
        last->ticks++;
        return end;
    }
    HistoryEnd added = history->first_free;
    if (added != 0) {
        history->first_free = step_at(history, added)->before;
    } else {
        history->steps = memory_grow(history->steps, history->count, sizeof *history->steps);
        added = ++history->count;
    }
    *step_at(history, added) = (HistoryStep){ end, 1, input, 1 };
    history->held++;
    return added;
}

void history_write(const InputHistory *history, HistoryEnd end, Script *script)
{
    HistoryEnd *path = NULL;
    uint32_t length = 0;
    for (; end != 0; end = step_at(history, end)->before) {
        path = memory_grow(path, length, sizeof *path);
        path[length++] = end;
    }
    while (length > 0) {
        const HistoryStep *step = step_at(history, path[--length]);
        script_append(script, step->input, step->ticks);
    }
    free(path);
}
