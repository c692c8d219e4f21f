#include "shared/sim/progress.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"

void progress_init(Progress *progress, const World *world)
{
    const uint32_t count = world_slot_count(world);
    *progress = (Progress){ .values = memory_new(count, sizeof(int32_t)), .count = count };
}

void progress_free(Progress *progress)
{
    free(progress->values);
    *progress = (Progress){ 0 };
}

/* A slot is logged once, at its latest change, so a crate that slides for long fills no log. */
static void log_change(ChangeLog *log, Slot slot, uint32_t serial)
{
    uint32_t place = log->count;
    while (place > 0 && log->slots[place - 1] != slot) {
        place--;
    }
    if (place == 0 && log->count == CHANGE_LOG_SIZE) {
        log->reach = log->serials[place++];
        log->cleared = false;
    }
    if (place > 0) {
        const size_t later = log->count-- - place;
        memmove(&log->slots[place - 1], &log->slots[place], later * sizeof *log->slots);
        memmove(&log->serials[place - 1], &log->serials[place], later * sizeof *log->serials);
    }
    log->slots[log->count] = slot;
    log->serials[log->count++] = serial;
}

void progress_set(Progress *progress, Slot slot, int32_t value)
{
    if (slot == SLOT_ALL) {
        memset(progress->values, 0, progress->count * sizeof *progress->values);
        progress->log.count = 0;
        progress->log.cleared = true;
    } else {
        assert(slot < progress->count);
        progress->values[slot] = value;
    }
    log_change(&progress->log, slot, ++progress->serial);
}

void progress_set_serial(Progress *progress, uint32_t serial)
{
    progress->serial = progress->log.reach = serial;
    progress->log.count = 0;
    progress->log.cleared = false;
}

void progress_copy(Progress *to, const Progress *from)
{
    assert(to->count == from->count);
    memcpy(to->values, from->values, from->count * sizeof *from->values);
    progress_set_serial(to, from->serial);
}

bool progress_equal(const Progress *a, const Progress *b)
{
    return memcmp(a->values, b->values, a->count * sizeof *a->values) == 0;
}

static Change logged(const Progress *progress, uint32_t place)
{
    const Slot slot = progress->log.slots[place];
    return (Change){ slot, slot == SLOT_ALL ? 0 : progress->values[slot] };
}

Change progress_latest(const Progress *progress)
{
    return progress->log.count > 0 ? logged(progress, progress->log.count - 1) : (Change){ 0, 0 };
}

bool progress_changes_since(const Progress *progress, uint32_t serial,
                            Change changes[CHANGE_LOG_SIZE], uint32_t *count)
{
    const ChangeLog *log = &progress->log;
    const uint32_t age = progress->serial - serial;
    uint32_t first = log->count;
    while (first > 0 && progress->serial - log->serials[first - 1] < age) {
        first--;
    }
    for (*count = 0; first + *count < log->count; ++*count) {
        changes[*count] = logged(progress, first + *count);
    }
    return log->cleared || age <= progress->serial - log->reach;
}
