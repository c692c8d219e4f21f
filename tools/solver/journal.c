#include "tools/solver/journal.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/base/random.h"

static void append(Journal *journal, JournalEntry entry)
{
    if (journal->count == journal->capacity) {
        journal->capacity = 2 * journal->capacity + 64;
        journal->entries = memory_resize(journal->entries, journal->capacity, sizeof entry);
        journal->path = memory_resize(journal->path, journal->capacity, sizeof *journal->path);
    }
    journal->version = journal->count++;
    journal->entries[journal->version] = entry;
}

void journal_init(Journal *journal, const World *world, const Progress *first)
{
    *journal = (Journal){ .world = world };
    progress_init(&journal->progress, world);
    progress_init(&journal->recorded, world);
    progress_copy(&journal->progress, first);
    progress_copy(&journal->recorded, first);
    append(journal, (JournalEntry){ 0 });
}

void journal_free(Journal *journal)
{
    progress_free(&journal->progress);
    progress_free(&journal->recorded);
    free(journal->entries);
    free(journal->path);
    *journal = (Journal){ 0 };
}

/* Bridges mend themselves, and nothing depends on eggs, checkpoints or the counters alone. */
static bool matters(const World *world, Slot slot)
{
    if (slot < SLOT_FIRST_OBJECT) {
        return false;
    }
    const uint32_t index = (uint32_t)slot - SLOT_FIRST_OBJECT;
    if (index >= world->object_count) {
        const BlockId id = world->mechanisms.items[index - world->object_count].id;
        return world_kind(world, id) != BLOCK_BRIDGE;
    }
    const ObjectKind kind = world->objects[index].kind;
    return kind != OBJECT_EGG && kind != OBJECT_CHECKPOINT;
}

static void record_change(Journal *journal, Change change)
{
    int32_t *value = &journal->recorded.values[change.slot];
    /* Each change of a slot toggles its part, so that flipping a switch twice is no change. */
    Random part = { change.slot };
    const uint64_t toggle = matters(journal->world, change.slot) ? random_next(&part) : 0;
    append(journal,
           (JournalEntry){ change, *value, journal->version, journal_signature(journal) ^ toggle });
    *value = change.value;
}

void journal_record(Journal *journal)
{
    const Progress *progress = &journal->progress;
    Progress *recorded = &journal->recorded;
    if (progress->serial - recorded->serial > CHANGE_LOG_SIZE) {
        /* The log has lost some of them, so they are found by comparing. */
        for (uint32_t slot = 0; slot < progress->count; slot++) {
            if (progress->values[slot] != recorded->values[slot]) {
                record_change(journal, (Change){ (Slot)slot, progress->values[slot] });
            }
        }
        recorded->serial = progress->serial;
    }
    for (; recorded->serial != progress->serial; recorded->serial++) {
        record_change(journal, progress->log[recorded->serial % CHANGE_LOG_SIZE]);
    }
}

static void write_slot(Journal *journal, Slot slot, int32_t value)
{
    journal->progress.values[slot] = journal->recorded.values[slot] = value;
}

uint32_t journal_visit(Journal *journal, Version version)
{
    /* Up to the common ancestor, then down. A parent's index is always below its child's. */
    uint32_t depth = 0;
    uint32_t changes = 0;
    for (Version there = version; journal->version != there; changes++) {
        if (journal->version > there) {
            const JournalEntry *entry = &journal->entries[journal->version];
            write_slot(journal, entry->change.slot, entry->before);
            journal->version = entry->parent;
        } else {
            journal->path[depth++] = there;
            there = journal->entries[there].parent;
        }
    }
    while (depth > 0) {
        const Change change = journal->entries[journal->path[--depth]].change;
        write_slot(journal, change.slot, change.value);
    }
    journal->version = version;
    return changes;
}

void journal_truncate(Journal *journal, uint32_t count)
{
    while (journal->version >= count) {
        journal_visit(journal, journal->entries[journal->version].parent);
    }
    journal->count = count;
}

uint64_t journal_signature(const Journal *journal)
{
    return journal->entries[journal->version].signature;
}
