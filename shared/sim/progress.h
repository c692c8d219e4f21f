/* All that players have changed in a world, as one array of numbers. A team shares one in co-op,
 * and each racer has their own.
 *
 * After the counters comes a slot for each object, then one for each mechanism. Such a slot is 0
 * until something happens, and then the world clock at which it did: negated, for a switch that
 * was turned off, dynamite that is carried, or what a blast took that comes back. Last come the
 * movers' slots. Every write is also logged, which is how the network learns of it. One tick
 * can make more changes than the log holds, so whoever follows it must be able to do without. */
#pragma once
#include "shared/sim/world.h"

enum {
    MAX_SLOTS = SLOT_FIRST_OBJECT + MAX_OBJECTS + MAX_CHANGING_CELLS + SLOTS_PER_MOVER * MAX_MOVERS,
    SLOT_ALL = MAX_SLOTS, /* In a change: every slot returns to 0. */
};

enum { KEY_COLOURS = 3, CHANGE_LOG_SIZE = 128 };

typedef struct Change {
    Slot slot;
    int32_t value;
} Change;

/* The slots that changed last, oldest first, each with the serial that its latest change gave. */
typedef struct ChangeLog {
    uint32_t count;
    uint32_t reach; /* Changes up to this serial may be missing, */
    bool cleared;   /* which does not matter while the first entry is SLOT_ALL. */
    Slot slots[CHANGE_LOG_SIZE];
    uint32_t serials[CHANGE_LOG_SIZE];
} ChangeLog;

typedef struct Progress {
    int32_t *values; /* Owned. */
    uint32_t count;
    uint32_t serial; /* How many changes there have been. */
    ChangeLog log;
} Progress;

void progress_init(Progress *progress, const World *world);
void progress_free(Progress *progress);
void progress_set(Progress *progress, Slot slot, int32_t value);
/* Writes, and so logs, only what is new. */
static inline void progress_update(Progress *progress, Slot slot, int32_t value)
{
    if (progress->values[slot] != value) {
        progress_set(progress, slot, value);
    }
}

/* For values that came from elsewhere. It empties the log. */
void progress_set_serial(Progress *progress, uint32_t serial);
/* These two are for the same world. The log is neither copied nor compared. */
void progress_copy(Progress *to, const Progress *from);
bool progress_equal(const Progress *a, const Progress *b);

/* Slot 0 and 0, if the log is empty. */
Change progress_latest(const Progress *progress);
/* What brings the progress up to date, as it was at `serial` or at any time since. False if the log
 * does not reach back that far. */
bool progress_changes_since(const Progress *progress, uint32_t serial,
                            Change changes[CHANGE_LOG_SIZE], uint32_t *count);

static inline Slot mechanism_slot(const World *world, Cell cell)
{
    return object_slot(world->object_count + mechanism_at(&world->mechanisms, cell));
}
