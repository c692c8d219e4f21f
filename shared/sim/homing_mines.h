/* Mines that wake when someone comes near, and from then on follow the nearest player. */
#pragma once
#include "shared/sim/team.h"
#include "shared/sim/tick_context.h"

static inline bool mine_is_awake(const Moment *moment, const Mover *mine)
{
    return mover_value(moment, mine, MOVER_STATE) != 0;
}

/* In a player's step: wakes a sleeping one if they are near. */
void mine_notice_player(Tick *tick, const Mover *mine);
/* Once for each progress: mines take new aim, or blow up against what they have met. */
void mines_step(const Team *team);
