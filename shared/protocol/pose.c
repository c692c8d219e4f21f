#include "shared/protocol/pose.h"

#include <assert.h>

#include "shared/sim/signals.h"

static_assert(MAX_WORLD_SIDE * BLOCK / POSE_UNIT <= INT16_MAX, "a Pose holds any place in a world");
static_assert((UINT8_MAX + 1) % POSE_WARPS == 0, "a player's count of warps wraps with a pose's");

Pose pose_of(const World *world, const Progress *shared, const Player *player)
{
    Vec3 feet = player->position;
    const Object *deck = player->lift != 0 ? &world->objects[player->lift - 1] : NULL;
    if (deck && !shared && wiring_lift(&world->wiring, deck)) {
        deck = NULL; /* Only this racer knows where their own lift has got to. */
    }
    if (deck) {
        /* The lift costs no bytes, and so neither does a rider who stands still. */
        const Moment then = moment_of(world, shared, player->clock + player->hold);
        feet = vec3_sub(feet, routed_position(&then, deck, then.clock));
    }
    Pose pose = {
        .lift = deck ? player->lift : 0,
        .yaw = (uint8_t)(divide_rounded(player->yaw, POSE_YAW_UNIT) % POSE_YAWS),
        .action = (uint8_t)player->action,
        .status = (uint8_t)player->status,
        .flags = (uint8_t)((player->invincible > 0 ? POSE_INVINCIBLE : 0) |
                           (player->shield > 0 ? POSE_SHIELDED : 0) |
                           (player->power == POWER_LOLLIPOP ? POSE_LOLLIPOP : 0) |
                           (player->power == POWER_POTION ? POSE_INVISIBLE : 0) |
                           (player->dynamite != 0 ? POSE_DYNAMITE : 0) |
                           (player->inverted ? POSE_INVERTED : 0) |
                           (player_offers_boost(player) ? POSE_OFFERS_BOOST : 0)),
        .form = (uint8_t)player_form(player),
        .warps = player->warps % POSE_WARPS,
    };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        pose.at[axis] = pose_coordinate(divide_rounded(feet.at[axis], POSE_UNIT));
    }
    return pose;
}
