/* Where a winning run went, and how near the finish each place on it is once its loops are cut. */
#pragma once
#include "shared/formats/input_script.h"
#include "shared/sim/step.h"
#include "shared/solver/common/time_budget.h"

enum { OFF_TRAIL = -1 };

/* The run between two ticks. */
typedef struct Footprint {
    Vec3 position;
    int32_t yaw;
    Input input;    /* Of the next tick. */
    uint64_t deeds; /* As in Tracker. */
    uint64_t key;   /* Like states have the same one. 0 for a state that cannot be joined. */
    uint64_t
        parked;     /* As parked_key. It is part of the key if the run goes back for the vehicle. */
    int32_t onward; /* The footprint with this key, here or later, that is nearest the finish. */
    int32_t to_go;  /* How many more times the key changes on the shortest way. */
} Footprint;

/* Owns its arrays. */
typedef struct Trail {
    Footprint *prints; /* From before the first tick to before the last. */
    int32_t count;
    int32_t *table; /* By key: the footprint that is nearest the finish, plus 1, or 0. */
    uint32_t table_size;
} Trail;

/* Keeps up with a game in play. All zero is new, and does for any state with no fuse lit. */
typedef struct Tracker {
    uint64_t deeds;  /* A hash of treasures, keys, signals, crates and what has been blasted. */
    uint32_t serial; /* Of the progress, when that was worked out. */
    int32_t last_blast;
} Tracker;

/* Call it after each tick. Returns whether the state is one at which a trail can be joined. */
bool tracker_update(Tracker *tracker, const World *world, const Progress *progress,
                    const Player *player, Events events);

/* Plays the script from a state, which stays as it is. Incomplete if the budget runs out. */
void trail_init(Trail *trail, const Stage *stage, const Player *player, const Progress *progress,
                const Script *script, TimeBudget *budget);
void trail_free(Trail *trail);

/* The footprint nearest the finish that is like this state, or OFF_TRAIL. */
int32_t trail_find(const Trail *trail, uint64_t deeds, const Player *player);
/* Of the like footprints that lead up to `print`, the one nearest a point. */
int32_t trail_nearest(const Trail *trail, int32_t print, Vec3 point);
/* Up to `steps` on along the shortest way, stopping short of the next deed. */
int32_t trail_ahead(const Trail *trail, int32_t print, int32_t steps);
