/* All that players have changed in a world, as one array of numbers. A team shares one in co-op,
 * and each racer has their own.
 *
 * After the counters and the offers of boosts comes a slot for each object, then one for each
 * mechanism. Such a slot is 0 until something happens, and then the world clock at which it did:
 * negated, for a switch that was turned off, dynamite that is carried, or what a blast took that
 * comes back. Last come the movers' slots, and the wiring's. Each slot also remembers when it was
 * last written, which is how the network learns of it. */
#pragma once
#include "shared/sim/world.h"

enum {
    MAX_SLOTS = SLOT_FIRST_OBJECT + MAX_OBJECTS + MAX_CHANGING_CELLS +
                SLOTS_PER_MOVER * MAX_MOVERS + MAX_WIRING_SLOTS,
    SLOT_ALL = MAX_SLOTS, /* In a change: every slot returns to 0. */
};

enum { KEY_COLOURS = 3 };

typedef struct Change {
    Slot slot;
    int32_t value;
} Change;

/* Only what is written through progress_set is noted in the fields after `count`. */
typedef struct Progress {
    int32_t *values; /* Owned. */
    uint32_t count;
    uint32_t serial;      /* How many changes there have been. It wraps around. */
    uint64_t fingerprint; /* A hash of the values, whatever way they came about. */
    Slot latest;          /* That of the last change. */

    /* The serial that the last change gave: of all slots at once, of each, and of each page. */
    uint32_t cleared;
    uint32_t *written; /* Owned. */
    uint32_t *pages;   /* Part of `written`. */
} Progress;

void progress_init(Progress *progress, const World *world);
void progress_free(Progress *progress);
void progress_set(Progress *progress, Slot slot, int32_t value);
/* Only what is new counts as a change. */
static inline void progress_update(Progress *progress, Slot slot, int32_t value)
{
    if (progress->values[slot] != value) {
        progress_set(progress, slot, value);
    }
}

/* For values that came from elsewhere: what changed before this serial is no longer known. */
void progress_set_serial(Progress *progress, uint32_t serial);
/* These two are for the same world. A copy has the values and the serial, but not their history. */
void progress_copy(Progress *to, const Progress *from);
bool progress_equal(const Progress *a, const Progress *b);

/* Slot 0 and 0, before the first. */
Change progress_latest(const Progress *progress);

/* Goes through some changes: SLOT_ALL first if it is among them, and then by slot, each once. */
typedef struct ChangeSearch {
    const Progress *progress; /* Borrowed, and not to be changed meanwhile. */
    uint32_t age;             /* In changes. */
    bool whole;               /* SLOT_ALL, and then every slot that is not 0. */
    int32_t slot;             /* The next to look at, or -1 for SLOT_ALL. */
} ChangeSearch;

/* What brings the progress up to date, as it was at `serial` or at any time since. */
ChangeSearch progress_changes_since(const Progress *progress, uint32_t serial);
/* The same, whatever it was. */
ChangeSearch progress_whole(const Progress *progress);
bool change_search_next(ChangeSearch *search, Change *change);

static inline Slot mechanism_slot(const World *world, Cell cell)
{
    return object_slot(world->object_count + mechanism_at(&world->mechanisms, cell));
}
