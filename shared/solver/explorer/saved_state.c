#include "shared/solver/explorer/saved_state.h"

#include <stdlib.h>

#include "shared/base/memory.h"

static size_t size_with(uint32_t change_count)
{
    return sizeof(SavedState) + change_count * sizeof(Change);
}

SavedState *state_save(StateStore *store, const Player *player, const Progress *progress,
                       HistoryEnd end)
{
    uint32_t count = 0;
    for (uint32_t slot = 0; slot < progress->count; slot++) {
        count += progress->values[slot] != 0;
    }
    SavedState *state = memory_resize(NULL, 1, size_with(count));
    *state = (SavedState){ *player, history_retain(&store->history, end), .references = 1 };
    for (Slot slot = 0; state->change_count < count; slot++) {
        if (progress->values[slot] != 0) {
            state->changes[state->change_count++] = (Change){ slot, progress->values[slot] };
        }
    }
    store->bytes += size_with(count);
    return state;
}

SavedState *state_retain(SavedState *state)
{
    state->references++;
    return state;
}

void state_release(StateStore *store, SavedState *state)
{
    if (state && --state->references == 0) {
        history_release(&store->history, state->end);
        store->bytes -= size_with(state->change_count);
        free(state);
    }
}

void state_restore(const SavedState *state, Player *player, Progress *progress)
{
    *player = state->player;
    progress_set(progress, SLOT_ALL, 0);
    for (uint32_t i = 0; i < state->change_count; i++) {
        progress_set(progress, state->changes[i].slot, state->changes[i].value);
    }
}
