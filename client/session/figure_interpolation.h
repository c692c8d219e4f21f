/* From the simulation's integers to the floats of an instant between two ticks. */
#pragma once
#include "client/session/scene.h"
#include "shared/protocol/pose.h"

/* In degrees, from 0 to 360, the short way round. */
static inline float figure_yaw_between(int32_t from, int32_t to, float part)
{
    const int32_t turn = wrap_i32(to - from + FULL_TURN / 2, FULL_TURN) - FULL_TURN / 2;
    return (float)wrap_i32(from + (int32_t)((float)turn * part), FULL_TURN) / DEGREE;
}

/* Without id, name, place, yaw or action_ticks. */
static inline Figure figure_of_pose(const Pose *pose, int32_t clock)
{
    return (Figure){
        .action = (Action)pose->action,
        .status = (PlayerStatus)pose->status,
        .blinked_out = pose->flags & POSE_INVINCIBLE && clock / BLINK_TICKS % 2,
        .shielded = pose->flags & POSE_SHIELDED,
        .has_dynamite = pose->flags & POSE_DYNAMITE,
        .inverted = pose->flags & POSE_INVERTED,
        .offers_boost = pose->flags & POSE_OFFERS_BOOST,
        .form = (Form)pose->form,
        .power = pose_power(pose),
        .warps = pose->warps,
    };
}

/* Without id or name. A warp is a cut, not a slide. */
static inline Figure figure_between(const Player *before, const Player *to, const World *world,
                                    float part)
{
    const Player *from = before->warps == to->warps ? before : to;
    Figure figure = {
        .yaw = figure_yaw_between(from->yaw, to->yaw, world->view == VIEW_SIDE ? 1 : part),
        .action = to->action,
        .action_ticks = to->action_ticks,
        .status = to->status,
        .blinked_out = player_is_blinked_out(to),
        .shielded = to->shield > 0,
        .has_dynamite = to->dynamite != 0,
        .inverted = to->inverted,
        .offers_boost = player_offers_boost(to),
        .form = player_form(to),
        .power = to->power,
        .warps = to->warps,
    };
    position_add_between(figure.position, from->position, to->position, part);
    return figure;
}
