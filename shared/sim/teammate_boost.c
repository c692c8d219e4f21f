#include "shared/sim/teammate_boost.h"

#include <stdlib.h>

#include "shared/sim/body_motion.h"

enum {
    REACH = LENGTH(90),  /* On the level, from middle to middle: wider than the two bodies. */
    CROUCH_PERCENT = 60, /* Of the body's height. */
};

static bool has_boosts(const Stage *stage)
{
    return stage->rules->boosts && stage->mode == MODE_COOP;
}

static int32_t offer_value(const Tick *tick, uint32_t offer, uint32_t part)
{
    return tick->now.progress->values[offer_slot(offer, part)];
}

/* What an offer's place is measured from. The number may come from a server or a file. */
static Vec3 origin_of(const Tick *tick, int32_t lift)
{
    const uint32_t object = (uint32_t)lift - 1;
    const World *world = tick->now.world;
    return object < world->object_count ? object_position(&tick->now, object) : vec3_of(0, 0, 0);
}

/* Plus 1, or 0 if all are in use. Each seat looks in another place first, so that two who crouch
 * at once both predict theirs rightly. */
static uint8_t free_offer(const Tick *tick)
{
    for (uint32_t i = 0; i < MAX_OFFERS; i++) {
        const uint32_t offer = (tick->player->seat + i) % MAX_OFFERS;
        if (offer_value(tick, offer, OFFER_SUPPORT) == 0) {
            return (uint8_t)(offer + 1);
        }
    }
    return 0;
}

void boost_withdraw(Progress *progress, Player *player)
{
    if (player_offers_boost(player)) {
        progress_set(progress, offer_slot(player->offer - 1U, OFFER_SUPPORT), 0);
        player->offer = 0;
    }
}

void boost_offer(Tick *tick)
{
    Player *player = tick->player;
    if (player->action != ACTION_CROUCH || player->status != PLAYER_PLAYING ||
        !has_boosts(tick->stage)) {
        boost_withdraw(tick->progress, player);
        return;
    }
    if (!player_offers_boost(player)) {
        player->offer = free_offer(tick);
    }
    if (player_offers_boost(player)) {
        const uint32_t offer = player->offer - 1U;
        const Vec3 feet = vec3_sub(player->position, origin_of(tick, player->lift));
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            progress_update(tick->progress, offer_slot(offer, axis), feet.at[axis]);
        }
        progress_update(tick->progress, offer_slot(offer, OFFER_SUPPORT), player->lift + 1);
    }
}

/* From the feet of whoever makes the offer to the player's. */
static Vec3 gap_from(const Tick *tick, uint32_t offer)
{
    Vec3 gap = vec3_sub(tick->player->position,
                        origin_of(tick, offer_value(tick, offer, OFFER_SUPPORT) - 1));
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        gap.at[axis] -= offer_value(tick, offer, axis);
    }
    return gap;
}

/* To the same height above the team-mate's feet, wherever they were met. */
static void throw_up(Tick *tick, int32_t height_so_far)
{
    const Profile *profile = tick->profile;
    const int32_t two_jumps = profile->jump * profile->jump / profile->gravity;
    Player *player = tick->player;
    player->rise = body_jump_speed(profile, two_jumps - height_so_far);
    if (profile->order == ORDER_FALL_THEN_WALK) {
        player->rise += profile->gravity; /* Which only a jump's first tick is spared. */
    }
    player->on_ground = false;
    player->lift = 0;
    tick->events &= ~EVENT_BIT(EVENT_LAND);
    tick_emit(tick, EVENT_BOOST);
}

void boost_take(Tick *tick)
{
    const Player *player = tick->player;
    if (player_form(player) != FORM_FOOT || !has_boosts(tick->stage)) {
        return;
    }
    for (uint32_t offer = 0; offer < MAX_OFFERS; offer++) {
        if (offer_value(tick, offer, OFFER_SUPPORT) == 0 || offer + 1 == player->offer) {
            continue;
        }
        const Vec3 gap = gap_from(tick, offer);
        if (abs(gap.x) < REACH && abs(gap.z) < REACH && gap.y >= 0 &&
            gap.y <= tick->body.height * CROUCH_PERCENT / 100) {
            throw_up(tick, gap.y);
            return;
        }
    }
}
