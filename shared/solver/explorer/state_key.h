/* When two states count as the same. No one answer suits every obstacle, so there are several.
 * None looks at which treasures are taken: of two like states, the one with more reward is kept. */
#pragma once
#include "shared/sim/player.h"
#include "shared/sim/world_moment.h"

typedef enum {
    ARCHIVE_PLACE,  /* The cell, form, power, keys, doors and switches. */
    ARCHIVE_MOTION, /* That, the part of the cell, the speed, and the phase of what moves nearby. */
    ARCHIVE_NEARBY, /* The place, and the crates near it. */
    ARCHIVE_LAYOUT, /* The place, all crates however far, and the blocks that have been blasted. */
    ARCHIVE_PARKED, /* The place, and roughly where the vehicle was left, however far. */
    ARCHIVE_CLEARED, /* The place alone, where it is better to have destroyed more. */
    ARCHIVE_CRATE,   /* In three dimensions: the crate at hand and no other, wherever the feet. */
    ARCHIVE_COUNT,
} ArchiveKind;

/* What matters of a progress, which stays true until it changes. */
typedef struct ProgressDigest {
    uint64_t access; /* A hash of keys, doors, switches and signals. */
    uint64_t layout; /* One of crates and blasted blocks. */
    int32_t cleared; /* Crates, mines, enemies and blocks destroyed. */
    uint64_t drops;  /* A hash of how far each crate has fallen. */
    bool crates_moved;
} ProgressDigest;

ProgressDigest progress_digest(const Moment *now);
/* States that are alike have equal keys. A key is 0 where the state is of no interest. */
void state_keys(const Moment *now, ProgressDigest digest, const Player *player,
                uint64_t keys[ARCHIVE_COUNT]);
/* For joining the trail of an earlier run, where the treasures do count: all that a run has done
 * to the world, and that with the place and the motion. */
uint64_t deeds_key(const Moment *now);
uint64_t trail_key(uint64_t deeds, const Player *player);
/* Where a walker has left a vehicle, or 0. */
uint64_t parked_key(const Player *player);
/* The foot of the highest crate that is within a step or two, or NOWHERE. */
Vec3 crate_at_hand(const Moment *now, Vec3 feet);
/* The ticks that are left of whatever runs out: of two like states, more is better. */
int32_t state_time_left(const Player *player);

/* Such a state has little choice left, and so gets less of the search. */
static inline bool is_in_mid_jump(const Player *player)
{
    return player->form == FORM_FOOT && !player->on_ground && player->action != ACTION_SWIM;
}

/* Whether destroying one may open a way. */
static inline bool is_obstacle(ObjectKind kind)
{
    const ObjectRule *rule = &OBJECT_RULES[kind];
    return rule->dangerous || rule->mover == MOVER_CRATE || rule->weapon != WEAPON_NONE;
}
