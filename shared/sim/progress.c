#include "shared/sim/progress.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"

void progress_init(Progress *progress, const World *world)
{
    const uint32_t count = object_slot(world->object_count + world->mechanisms.count);
    *progress = (Progress){ .values = memory_new(count, sizeof(int32_t)), .count = count };
}

void progress_free(Progress *progress)
{
    free(progress->values);
    *progress = (Progress){ 0 };
}

void progress_set(Progress *progress, Slot slot, int32_t value)
{
    if (slot == SLOT_ALL) {
        memset(progress->values, 0, progress->count * sizeof *progress->values);
    } else {
        assert(slot < progress->count);
        progress->values[slot] = value;
    }
    progress->log[progress->serial++ % CHANGE_LOG_SIZE] = (Change){ slot, value };
}

void progress_copy(Progress *to, const Progress *from)
{
    assert(to->count == from->count);
    memcpy(to->values, from->values, from->count * sizeof *from->values);
    to->serial = from->serial;
}
