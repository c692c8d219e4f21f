#include "shared/sim/homing_mines.h"

enum {
    WAKE_ACROSS = LENGTH(225),
    WAKE_UP_DOWN = LENGTH(240),
    HALF_SIDE = LENGTH(63) / 2,
    /* Mines take turns to aim, so that a jump does not rewrite them all in one snapshot. */
    AIM_TICKS = 20,
};

static bool can_be_followed(const Player *player)
{
    return player->status == PLAYER_PLAYING && player->power != POWER_POTION && player->busy == 0 &&
           player->hold == 0;
}

void mine_notice_player(Tick *tick, const Mover *mine)
{
    const Vec3 gap = vec3_sub(tick_centre(tick), mine->home);
    if (can_be_followed(tick->player) && abs(gap.x) < WAKE_ACROSS && abs(gap.z) < WAKE_ACROSS &&
        abs(gap.y) < WAKE_UP_DOWN) {
        progress_set(tick->progress, mover_slot(mine, MOVER_STATE), tick->player->seat + 1);
    }
}

/* The gap to the nearest who can be followed, or none. The lower seat wins a tie. */
static Vec3 choose_quarry(const Team *team, const Mover *mine, Vec3 centre)
{
    const Player *nearest = NULL;
    Vec3 gap = vec3_of(0, 0, 0);
    int64_t least = INT64_MAX;
    for (uint32_t i = 0; i < team->count; i++) {
        const Player *player = team->players[i];
        const Vec3 there =
            body_centre(stage_body(team->stage, player_form(player)), player->position);
        if (can_be_followed(player) && vec3_distance_squared(there, centre) < least) {
            nearest = player;
            gap = vec3_sub(there, centre);
            least = vec3_distance_squared(there, centre);
        }
    }
    if (nearest) {
        progress_update(team->progress, mover_slot(mine, MOVER_STATE), nearest->seat + 1);
    }
    return gap;
}

static void steer(const Team *team, const Mover *mine, Vec3 gap)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        /* It stops short and never overshoots, or it would hit the floor that its quarry is on. */
        const int32_t way = clamp_i32(gap.at[axis] / (AIM_TICKS * MINE_SPEED), -1, 1);
        progress_update(team->progress, mover_slot(mine, axis),
                        mine_line(&team->now, mine, axis, way));
    }
}

void mines_step(const Team *team)
{
    const MoverList *mines = &team->now.world->movers.of[MOVER_MINE];
    for (uint32_t i = (uint32_t)team->now.clock % AIM_TICKS; i < mines->count; i += AIM_TICKS) {
        const Mover *mine = &mines->items[i];
        if (!mine_is_awake(&team->now, mine) || mover_is_destroyed(&team->now, mine)) {
            continue;
        }
        const Vec3 centre = mine_position(&team->now, mine);
        if (box_overlaps_solid(&team->now, cube_around(centre, HALF_SIDE))) {
            steer(team, mine, vec3_of(0, 0, 0));
            progress_set(team->progress, object_slot(mine->object), team->now.clock);
        } else if (!team->partial ||
                   mover_value(&team->now, mine, MOVER_STATE) == team->players[0]->seat + 1) {
            /* One that follows someone unknown is best left on its way. */
            steer(team, mine, choose_quarry(team, mine, centre));
        }
    }
}
