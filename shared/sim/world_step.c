#include "shared/sim/world_step.h"

#include "shared/sim/blasts.h"
#include "shared/sim/crate_fall.h"
#include "shared/sim/crate_motion.h"
#include "shared/sim/crate_return.h"
#include "shared/sim/homing_mines.h"
#include "shared/sim/signal_step.h"

static void move_movers(const Team *team)
{
    crates_move(team);
    if (team->now.world->view != VIEW_SIDE) {
        crates_fall(team);
    }
    crates_recall(team);
    mines_step(team);
    blasts_step(team);
}

void world_step(const Team *team)
{
    if (team->now.clock <= 0) {
        return;
    }
    const World *world = team->now.world;
    if (world->movers.count > 0) {
        move_movers(team);
    }
    if (world->wiring.signal_count > 0) {
        signals_step(team);
    }
}
