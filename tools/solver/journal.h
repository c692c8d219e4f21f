/* The many versions of a round's progress that a search visits, stored as a tree of changes to the
 * first. Most moves change nothing, and share their version. */
#pragma once
#include "shared/sim/progress.h"

/* The index of its last change. 0 is the progress that the journal began with. */
typedef uint32_t Version;

typedef struct JournalEntry {
    Change change;
    int32_t before;
    Version parent;
    uint64_t signature;
} JournalEntry;

/* Owns its arrays and both progresses. */
typedef struct Journal {
    const World *world;
    Progress progress; /* For the simulation to work on. */
    Progress recorded; /* As of `version`. */
    Version version;
    JournalEntry *entries;
    uint32_t count;
    uint32_t capacity;
    Version *path; /* Scratch space, as large as `entries`. */
} Journal;

void journal_init(Journal *journal, const World *world, const Progress *first);
void journal_free(Journal *journal);

/* Takes in what the simulation has changed. To be called after every tick. */
void journal_record(Journal *journal);
/* Makes `progress` another version, and returns how many changes that took. */
uint32_t journal_visit(Journal *journal, Version version);
/* Forgets the versions from `count` on, of which the present one may be one. */
void journal_truncate(Journal *journal, uint32_t count);
/* Equal for versions that differ only in when things happened, or in things that do not matter. */
uint64_t journal_signature(const Journal *journal);
