/* What the parts of one player's step share. Outside the simulation, it serves only to ask. */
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
    Body body; /* Of the player's form. */
    Input input;
    uint8_t pressed;        /* Buttons that went down on this tick. */
    int32_t fall_speed;     /* Units a tick, before any landing stopped it. */
    bool hit;               /* Something deadly has touched the player. */
    Effect medium;          /* Of the block that holds the body's centre: see medium_sense. */
    uint16_t at_checkpoint; /* The object index, plus 1, of the last that is touched, or 0. */
    bool at_exit;
    bool at_mine;
    bool pulling;
    bool jumped; /* From the ground or the water. */
    Events events;
} Tick;

/* Call it when the form has changed. */
static inline void tick_take_shape(Tick *tick, Form form)
{
    tick->body = stage_body(tick->stage, form);
    tick->now.passes = form_passes(form);
}

/* One that can ask about the player, but not yet change the progress. */
static inline Tick tick_begin(const Stage *stage, const Progress *progress, Player *player)
{
    const Form form = player_form(player);
    return (Tick){ .stage = stage,
                   .profile = stage->profile,
                   .now = { stage->world, progress, player->clock, form_passes(form) },
                   .player = player,
                   .body = stage_body(stage, form) };
}

static inline void tick_emit(Tick *tick, Event event)
{
    tick->events |= EVENT_BIT(event);
}

static inline Box tick_body(const Tick *tick)
{
    return body_box(tick->body, tick->player->position);
}

static inline Vec3 tick_centre(const Tick *tick)
{
    return body_centre(tick->body, tick->player->position);
}

static inline bool tick_is_original(const Tick *tick)
{
    return tick->now.world->contacts == CONTACTS_ORIGINAL;
}

static inline bool tick_is_crouching(const Tick *tick)
{
    return tick->input.buttons & BUTTON_DOWN && tick->input.forward == 0 &&
           tick->input.strafe == 0 && tick->player->on_ground &&
           player_form(tick->player) == FORM_FOOT && !tick->pulling;
}

/* Records that something happened to an object or a mechanism just now. */
static inline void tick_stamp(Tick *tick, Slot slot)
{
    progress_set(tick->progress, slot, tick->now.clock);
}

/* Moves the body as far as solids allow. Returns whether it went the whole way. */
static inline bool tick_slide(Tick *tick, Axis axis, int32_t distance)
{
    const int32_t moved = box_sweep(&tick->now, tick_body(tick), axis, distance);
    tick->player->position.at[axis] += moved;
    return moved == distance;
}

static inline bool tick_is_guarded(const Tick *tick)
{
    const Player *player = tick->player;
    return player->invincible > 0 || player->shield > 0 || player->power == POWER_POTION;
}

/* The bits of the NearbyMap, where the body is now. */
static inline uint32_t tick_nearby(const Tick *tick)
{
    return nearby_at(tick->now.world->nearby, tick->player->position);
}

/* False if no block that acts from there is near. Most worlds lack most kinds altogether. */
static inline bool tick_may_reach(const Tick *tick, Reach reach)
{
    return tick->now.world->reaches & 1U << reach && tick_nearby(tick) & 1U << reach;
}
