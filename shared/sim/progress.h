/* All that players have changed in a world, as one array of numbers. A team shares one in co-op,
 * and each racer has their own.
 *
 * After the counters comes a slot for each object, then one for each mechanism. Such a slot is 0
 * until something happens, and then the world clock at which it did: negated, for a switch that
 * was turned off. Every write is also logged, which is how the network learns of it. One tick
 * can make more changes than the log holds, so whoever follows it must be able to do without. */
#pragma once
#include "shared/sim/world.h"

typedef uint16_t Slot;

enum {
    SLOT_TREASURES,
    SLOT_KEYS,       /* A bit for each colour: red, green, blue. */
    SLOT_CHECKPOINT, /* The latest one's object index plus 1, or 0. */
    SLOT_FIRST_OBJECT,
    MAX_SLOTS = SLOT_FIRST_OBJECT + MAX_OBJECTS + MAX_CHANGING_CELLS,
    SLOT_ALL = MAX_SLOTS, /* In a change: every slot returns to 0. */
};

enum { KEY_COLOURS = 3, CHANGE_LOG_SIZE = 64 };

typedef struct Change {
    Slot slot;
    int32_t value;
} Change;

typedef struct Progress {
    int32_t *values; /* Owned. */
    uint32_t count;
    uint32_t serial;             /* How many changes there have been. */
    Change log[CHANGE_LOG_SIZE]; /* Change number n is at n % CHANGE_LOG_SIZE. */
} Progress;

void progress_init(Progress *progress, const World *world);
void progress_free(Progress *progress);
void progress_set(Progress *progress, Slot slot, int32_t value);
/* Both must be for the same world. The log is not copied. */
void progress_copy(Progress *to, const Progress *from);

static inline Slot object_slot(uint32_t object)
{
    return (Slot)(SLOT_FIRST_OBJECT + object);
}

static inline Slot mechanism_slot(const World *world, Cell cell)
{
    return object_slot(world->object_count + mechanism_at(&world->mechanisms, cell));
}
