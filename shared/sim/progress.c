#include "shared/sim/progress.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/random.h"

enum { PAGE_SLOTS = 32 }; /* A search skips a page in which nothing was written. */

void progress_init(Progress *progress, const World *world)
{
    const uint32_t count = world_slot_count(world);
    *progress = (Progress){
        .values = memory_new(count, sizeof(int32_t)),
        .count = count,
        .written = memory_new(count + count / PAGE_SLOTS + 1, sizeof(uint32_t)),
    };
    progress->pages = progress->written + count;
}

void progress_free(Progress *progress)
{
    free(progress->values);
    free(progress->written);
    *progress = (Progress){ 0 };
}

/* A fingerprint is the sum of each value times this, so one change is one term. */
static uint64_t weight_of(Slot slot)
{
    return random_next(&(Random){ slot }) | 1;
}

void progress_set(Progress *progress, Slot slot, int32_t value)
{
    progress->serial++;
    progress->latest = slot;
    if (slot == SLOT_ALL) {
        memset(progress->values, 0, progress->count * sizeof *progress->values);
        progress->fingerprint = 0;
        progress->cleared = progress->serial;
        return;
    }
    assert(slot < progress->count);
    progress->fingerprint += weight_of(slot) * (uint64_t)((int64_t)value - progress->values[slot]);
    progress->values[slot] = value;
    progress->written[slot] = progress->pages[slot / PAGE_SLOTS] = progress->serial;
}

void progress_set_serial(Progress *progress, uint32_t serial)
{
    progress->serial = progress->cleared = serial;
}

void progress_copy(Progress *to, const Progress *from)
{
    assert(to->count == from->count);
    memcpy(to->values, from->values, from->count * sizeof *from->values);
    to->fingerprint = from->fingerprint;
    to->latest = from->latest;
    progress_set_serial(to, from->serial);
}

bool progress_equal(const Progress *a, const Progress *b)
{
    return memcmp(a->values, b->values, a->count * sizeof *a->values) == 0;
}

Change progress_latest(const Progress *progress)
{
    const Slot slot = progress->latest;
    return (Change){ slot, slot == SLOT_ALL ? 0 : progress->values[slot] };
}

/* When the serial comes round again, an old write passes for a new one. That does no harm, as a
 * change gives the slot's present value. */
static bool is_recent(const ChangeSearch *search, uint32_t serial)
{
    return search->progress->serial - serial < search->age;
}

ChangeSearch progress_changes_since(const Progress *progress, uint32_t serial)
{
    const ChangeSearch search = { .progress = progress, .age = progress->serial - serial };
    return is_recent(&search, progress->cleared) ? progress_whole(progress) : search;
}

ChangeSearch progress_whole(const Progress *progress)
{
    return (ChangeSearch){ .progress = progress, .whole = true, .slot = -1 };
}

bool change_search_next(ChangeSearch *search, Change *change)
{
    const Progress *progress = search->progress;
    if (search->slot < 0) {
        search->slot = 0;
        *change = (Change){ SLOT_ALL, 0 };
        return true;
    }
    for (uint32_t slot = (uint32_t)search->slot; slot < progress->count; slot++) {
        if (!search->whole && !is_recent(search, progress->pages[slot / PAGE_SLOTS])) {
            slot |= PAGE_SLOTS - 1;
        } else if (search->whole ? progress->values[slot] != 0
                                 : is_recent(search, progress->written[slot])) {
            search->slot = (int32_t)slot + 1;
            *change = (Change){ (Slot)slot, progress->values[slot] };
            return true;
        }
    }
    return false;
}
