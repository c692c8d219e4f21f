/* What the parts of one player's step share. Not for use outside the simulation. */
#pragma once
#include "shared/sim/collision.h"
#include "shared/sim/events.h"
#include "shared/sim/input.h"
#include "shared/sim/player.h"
#include "shared/sim/stage.h"

typedef struct Tick {
    const Stage *stage;
    const Profile *profile;
    Moment now;
    Progress *progress; /* The one that `now` reads. */
    Player *player;
    Input input;
    uint8_t pressed;    /* Buttons that went down on this tick. */
    int32_t fall_speed; /* Units a tick, before any landing stopped it. */
    bool hit;           /* Something deadly has touched the player. */
    Effect medium;      /* Of the block that holds the body's centre: see medium_sense. */
    bool at_exit;
    Events events;
} Tick;

static inline void tick_emit(Tick *tick, Event event)
{
    tick->events |= EVENT_BIT(event);
}

static inline Box tick_body(const Tick *tick)
{
    return body_box(tick->profile, tick->player->position);
}

/* Records that something happened to an object or a mechanism just now. */
static inline void tick_stamp(Tick *tick, Slot slot)
{
    progress_set(tick->progress, slot, tick->now.clock);
}

/* Moves the body as far as blocks allow. Returns whether it went the whole way. */
static inline bool tick_slide(Tick *tick, Axis axis, int32_t distance)
{
    const int32_t moved = box_sweep(&tick->now, tick_body(tick), axis, distance);
    tick->player->position.at[axis] += moved;
    return moved == distance;
}

static inline bool tick_is_guarded(const Tick *tick)
{
    return tick->player->invincible > 0 || tick->player->shield > 0;
}

/* Whether the world has any block that acts from there. Most have few, so this saves looking. */
static inline bool tick_may_reach(const Tick *tick, Reach reach)
{
    return tick->now.world->reaches & 1U << reach;
}
