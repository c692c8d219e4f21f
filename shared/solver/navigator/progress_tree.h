/* The many versions of a round's progress that a search visits, stored as a tree of changes to the
 * first. Most moves change nothing, and share their version. */
#pragma once
#include "shared/sim/progress.h"

/* The index of its last change. 0 is the progress that the tree began with. */
typedef uint32_t ProgressVersion;

typedef struct ProgressNode {
    Change change;
    int32_t before;
    ProgressVersion parent;
    uint64_t signature;
} ProgressNode;

/* Owns its arrays and both progresses. */
typedef struct ProgressTree {
    const World *world;
    Progress progress; /* For the simulation to work on. */
    Progress recorded; /* As of `version`. */
    ProgressVersion version;
    ProgressNode *entries;
    uint32_t count;
    uint32_t capacity;
    ProgressVersion *path; /* Scratch space, as large as `entries`. */
} ProgressTree;

void progress_tree_init(ProgressTree *tree, const World *world, const Progress *first);
void progress_tree_free(ProgressTree *tree);

/* Takes in what the simulation has changed. To be called after every tick. */
void progress_tree_record(ProgressTree *tree);
/* Makes `progress` another version, and returns how many changes that took. */
uint32_t progress_tree_visit(ProgressTree *tree, ProgressVersion version);
/* Forgets the versions from `count` on, of which the present one may be one. */
void progress_tree_truncate(ProgressTree *tree, uint32_t count);
/* Equal for versions that differ only in when things happened, or in things that do not matter. */
uint64_t progress_tree_signature(const ProgressTree *tree);
