/* Questions about the blocks around a body. */
#pragma once
#include "shared/sim/tick_context.h"

/* Whether armour, or keeping to its edge, saves the body from a block within reach. */
bool block_misses(const Tick *tick, Cell cell, const BlockBehaviour *behaviour);
/* The slow parts of the next two. */
Effect effect_of_floor(const Tick *tick);
Effect effect_at_centre(const Tick *tick);

/* What the block underfoot does: the one under the centre or, over an edge, all that hold the body
 * up if they agree. EFFECT_NONE in the air, and with the centre over a deck. */
static inline Effect effect_underfoot(const Tick *tick)
{
    return tick_may_reach(tick, REACH_UNDERFOOT) && tick->player->on_ground ? effect_of_floor(tick)
                                                                            : EFFECT_NONE;
}

/* Looks up Tick.medium, which centre_is_in_water and wind_offset go by. Call it again once the body
 * has moved. */
static inline void medium_sense(Tick *tick)
{
    tick->medium = tick_may_reach(tick, REACH_CENTRE) ? effect_at_centre(tick) : EFFECT_NONE;
}

static inline bool centre_is_in_water(const Tick *tick)
{
    return tick->medium == EFFECT_SWIM;
}

/* Whether the centre is in water with an open cell above, so that a jump can leave it. */
bool is_at_water_surface(const Tick *tick);
bool head_is_under_water(const Tick *tick);
/* What the wind adds to this tick's move. */
Vec3 wind_offset(const Tick *tick);
