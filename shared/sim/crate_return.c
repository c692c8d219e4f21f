#include "shared/sim/crate_return.h"

#include "shared/sim/crate_group.h"
#include "shared/sim/crate_handling.h"
#include "shared/sim/crate_set.h"

static bool someone_is_in(const Team *team, Box box)
{
    for (uint32_t i = 0; i < team->count; i++) {
        if (player_has_body(team->players[i]) &&
            boxes_overlap(player_box(team->stage, team->players[i]), box)) {
            return true;
        }
    }
    return false;
}

static void put_home(const Team *team, const Mover *crate)
{
    for (uint32_t which = 0; which < SLOTS_PER_MOVER; which++) {
        progress_update(team->progress, mover_slot(crate, which), 0);
    }
}

bool crate_return_alone(const Team *team, const Mover *crate)
{
    const Box home = crate_home_box(crate);
    const bool free = !someone_is_in(team, home) && !box_overlaps_crates(&team->now, home);
    if (free) {
        put_home(team, crate);
    }
    return free;
}

/* A crate that stands in a member's home goes home too, or two could keep each other out for good.
 * False if a player does. */
static bool send_group_home(const Team *team, const Mover *crate)
{
    CrateGroup group;
    crate_group_gather(&group, &team->now, crate, JOIN_TOUCHING, (Way){ AXIS_Y, 1 });
    for (uint32_t member = 0; member < group.count; member++) {
        const Box home = crate_home_box(group.crates[member]);
        if (mover_is_displaced(&team->now, group.crates[member]) && someone_is_in(team, home)) {
            return false;
        }
        for (uint32_t other = group.count; other < group.total; other++) {
            if (boxes_overlap(home, crate_group_box(&group, other))) {
                crate_group_add(&group, other);
            }
        }
    }
    for (uint32_t i = 0; i < group.count; i++) {
        put_home(team, group.crates[i]);
    }
    return true;
}

void crates_recall(const Team *team)
{
    const Mover *crates = team->now.world->movers.of[MOVER_CRATE].items;
    CrateSet kept_out = { { 0 } }; /* Tried since any last went home, so a crowd costs one try. */
    for (uint32_t i = 0; i < team->count; i++) {
        Player *player = team->players[i];
        if (player->recall != RECALL_TICKS || player->hold != 0) {
            continue;
        }
        const Mover *crate = crate_misplaced_near(&team->now, player_box(team->stage, player));
        if (!crate || crate_set_has(&kept_out, (uint32_t)(crate - crates))) {
            continue;
        }
        if (send_group_home(team, crate)) {
            player->recall = 0;
            kept_out = (CrateSet){ { 0 } };
        } else {
            crate_set_add(&kept_out, (uint32_t)(crate - crates));
        }
    }
}
