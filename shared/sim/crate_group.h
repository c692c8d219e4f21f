/* The crates that go with one that is pushed, pulled, blasted or sent home. */
#pragma once
#include "shared/sim/collision.h"

typedef enum {
    JOIN_TOUCHING, /* Even at a corner, at the first one's height or above. */
    JOIN_COLUMN,   /* Those of them within half a block of it sideways. */
    JOIN_AHEAD,    /* In the way, or standing on a member. */
    JOIN_ON_TOP,   /* Standing on a member. */
} JoinRule;

typedef struct CrateGroup {
    /* Every crate that is not destroyed: the members, from the first, and then the others. */
    const Mover *crates[MAX_CRATES];
    Vec3 centres[MAX_CRATES];
    uint32_t count; /* Of members. */
    uint32_t total;
} CrateGroup;

/* `first` is not destroyed. `way` matters to JOIN_AHEAD. */
void crate_group_gather(CrateGroup *group, const Moment *moment, const Mover *first, JoinRule rule,
                        Way way);
/* Makes a member of the crate at that place among the others. */
void crate_group_add(CrateGroup *group, uint32_t place);

static inline Box crate_group_box(const CrateGroup *group, uint32_t place)
{
    return cube_around(group->centres[place], HALF_BLOCK);
}
