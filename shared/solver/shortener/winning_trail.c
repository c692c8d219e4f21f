#include "shared/solver/shortener/winning_trail.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/solver/common/jump_arc.h"
#include "shared/solver/explorer/state_key.h"

bool tracker_update(Tracker *tracker, const World *world, const Progress *progress,
                    const Player *player, Events events)
{
    if (tracker->deeds == 0 || tracker->serial != progress->serial) {
        const Moment now = moment_of(world, progress, player->clock);
        tracker->deeds = deeds_key(&now);
        tracker->serial = progress->serial;
    }
    if (events & EVENT_BIT(EVENT_FUSE)) {
        tracker->last_blast = player->clock + LAST_BLAST_TICKS;
    }
    return player->busy == 0 && player->clock >= tracker->last_blast;
}

static int32_t *place_of(const Trail *trail, uint64_t key)
{
    const uint32_t mask = trail->table_size - 1;
    uint32_t index = (uint32_t)(key >> 32) & mask;
    while (trail->table[index] != 0 && trail->prints[trail->table[index] - 1].key != key) {
        index = (index + 1) & mask;
    }
    return &trail->table[index];
}

/* Works back from the finish. A run may skip from any footprint to a later one that is like it. */
static void cut_loops(Trail *trail)
{
    for (trail->table_size = 1; trail->table_size <= 2 * (uint32_t)trail->count;) {
        trail->table_size *= 2;
    }
    trail->table = memory_new(trail->table_size, sizeof *trail->table);
    for (int32_t i = trail->count - 1; i >= 0; i--) {
        Footprint *print = &trail->prints[i];
        print->onward = i;
        print->to_go = i + 1 < trail->count ? print[1].to_go + (print[1].key != print->key) : 0;
        if (print->key == 0) {
            continue;
        }
        int32_t *later = place_of(trail, print->key);
        if (*later != 0 && trail->prints[*later - 1].to_go <= print->to_go) {
            print->onward = *later - 1;
            print->to_go = trail->prints[print->onward].to_go;
        } else {
            *later = i + 1;
        }
    }
}

/* The walk that has just ended can be joined only with a vehicle left in the same place. */
static void note_return_to_vehicle(Trail *trail)
{
    for (int32_t i = trail->count - 1; i >= 0 && trail->prints[i].parked != 0; i--) {
        trail->prints[i].key += trail->prints[i].key != 0 ? trail->prints[i].parked : 0;
    }
}

void trail_init(Trail *trail, const Stage *stage, const Player *player, const Progress *progress,
                const Script *script, TimeBudget *budget)
{
    const World *world = stage->world;
    *trail = (Trail){ .prints = memory_new((size_t)script_length(script), sizeof(Footprint)) };
    Player runner = *player;
    Progress played;
    progress_init(&played, world);
    progress_copy(&played, progress);
    Tracker tracker = { 0 };
    Events events = 0;
    while (trail->count < script_length(script) && time_budget_spend(budget, tick_work(world))) {
        const bool joinable = tracker_update(&tracker, world, &played, &runner, events);
        const Input input = script_input(script, trail->count + 1);
        trail->prints[trail->count++] =
            (Footprint){ runner.position,
                         runner.yaw,
                         input,
                         tracker.deeds,
                         .parked = parked_key(&runner),
                         .key = joinable ? trail_key(tracker.deeds, &runner) : 0 };
        const Parked parked = runner.parked;
        events = player_step(stage, &played, &runner, input);
        if (events & EVENT_BIT(EVENT_BOARD) && runner.form == parked.form &&
            distance_between(runner.position, parked.feet) < 2 * BLOCK) {
            note_return_to_vehicle(trail);
        }
    }
    progress_free(&played);
    cut_loops(trail);
}

void trail_free(Trail *trail)
{
    free(trail->prints);
    free(trail->table);
}

int32_t trail_find(const Trail *trail, uint64_t deeds, const Player *player)
{
    /* A quicker run has speed and powers where the trail had none, and is no worse for them. */
    Player plain = *player;
    plain.speed = plain.shield = 0;
    plain.power = POWER_NONE;
    const uint64_t exact = trail_key(deeds, player);
    const uint64_t keys[] = { exact, exact + parked_key(player), trail_key(deeds, &plain) };
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const int32_t place = *place_of(trail, keys[i]);
        if (place != 0) {
            return place - 1;
        }
    }
    return OFF_TRAIL;
}

int32_t trail_nearest(const Trail *trail, int32_t print, Vec3 point)
{
    const Footprint *prints = trail->prints;
    int32_t nearest = print;
    for (int32_t i = print - 1; i >= 0 && prints[i].key == prints[print].key; i--) {
        if (vec3_distance_squared(prints[i].position, point) <
            vec3_distance_squared(prints[nearest].position, point)) {
            nearest = i;
        }
    }
    return nearest;
}

int32_t trail_ahead(const Trail *trail, int32_t print, int32_t steps)
{
    const Footprint *prints = trail->prints;
    for (; steps > 0 && print + 1 < trail->count && prints[print + 1].deeds == prints[print].deeds;
         steps--) {
        print = prints[print + 1].onward;
    }
    return print;
}
