#include "shared/solver/navigator/progress_tree.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/base/random.h"

static void append(ProgressTree *tree, ProgressNode entry)
{
    if (tree->count == tree->capacity) {
        tree->capacity = 2 * tree->capacity + 64;
        tree->entries = memory_resize(tree->entries, tree->capacity, sizeof entry);
        tree->path = memory_resize(tree->path, tree->capacity, sizeof *tree->path);
    }
    tree->version = tree->count++;
    tree->entries[tree->version] = entry;
}

void progress_tree_init(ProgressTree *tree, const World *world, const Progress *first)
{
    *tree = (ProgressTree){ .world = world };
    progress_init(&tree->progress, world);
    progress_init(&tree->recorded, world);
    progress_copy(&tree->progress, first);
    progress_copy(&tree->recorded, first);
    append(tree, (ProgressNode){ 0 });
}

void progress_tree_free(ProgressTree *tree)
{
    progress_free(&tree->progress);
    progress_free(&tree->recorded);
    free(tree->entries);
    free(tree->path);
    *tree = (ProgressTree){ 0 };
}

/* Bridges mend themselves, and nothing depends on eggs, checkpoints or the counters alone. */
static bool matters(const World *world, Slot slot)
{
    if (slot < SLOT_FIRST_OBJECT) {
        return false;
    }
    const uint32_t index = (uint32_t)slot - SLOT_FIRST_OBJECT;
    if (index >= world->object_count + world->mechanisms.count) {
        const Wiring *wiring = &world->wiring;
        return wiring->lever_count > 0 && slot >= wiring->levers[0].slot &&
               slot <= wiring->levers[wiring->lever_count - 1].slot;
    }
    if (index >= world->object_count) {
        const BlockId id = world->mechanisms.items[index - world->object_count].id;
        return world_kind(world, id) != BLOCK_BRIDGE;
    }
    const ObjectKind kind = world->objects[index].kind;
    return kind != OBJECT_EGG && kind != OBJECT_CHECKPOINT;
}

static void record_change(ProgressTree *tree, Change change)
{
    int32_t *value = &tree->recorded.values[change.slot];
    /* Each change of a slot toggles its part, so that flipping a switch twice is no change. */
    Random part = { change.slot };
    const uint64_t toggle = matters(tree->world, change.slot) ? random_next(&part) : 0;
    append(tree,
           (ProgressNode){ change, *value, tree->version, progress_tree_signature(tree) ^ toggle });
    *value = change.value;
}

void progress_tree_record(ProgressTree *tree)
{
    const Progress *progress = &tree->progress;
    Progress *recorded = &tree->recorded;
    ChangeSearch search = progress_changes_since(progress, recorded->serial);
    for (Change change; change_search_next(&search, &change);) {
        record_change(tree, change);
    }
    recorded->serial = progress->serial;
}

static void write_slot(ProgressTree *tree, Slot slot, int32_t value)
{
    tree->progress.values[slot] = tree->recorded.values[slot] = value;
}

uint32_t progress_tree_visit(ProgressTree *tree, ProgressVersion version)
{
    /* Up to the common ancestor, then down. A parent's index is always below its child's. */
    uint32_t depth = 0;
    uint32_t changes = 0;
    for (ProgressVersion there = version; tree->version != there; changes++) {
        if (tree->version > there) {
            const ProgressNode *entry = &tree->entries[tree->version];
            write_slot(tree, entry->change.slot, entry->before);
            tree->version = entry->parent;
        } else {
            tree->path[depth++] = there;
            there = tree->entries[there].parent;
        }
    }
    while (depth > 0) {
        const Change change = tree->entries[tree->path[--depth]].change;
        write_slot(tree, change.slot, change.value);
    }
    tree->version = version;
    return changes;
}

void progress_tree_truncate(ProgressTree *tree, uint32_t count)
{
    while (tree->version >= count) {
        progress_tree_visit(tree, tree->entries[tree->version].parent);
    }
    tree->count = count;
}

uint64_t progress_tree_signature(const ProgressTree *tree)
{
    return tree->entries[tree->version].signature;
}
