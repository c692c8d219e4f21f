#include "shared/sim/crate_handling.h"

#include "shared/sim/body_motion.h"

const Mover *crate_ahead(const Moment *moment, Box body, Way way, int32_t reach)
{
    const MoverList *crates = &moment->world->movers.of[MOVER_CRATE];
    const Vec3 knees = vec3_add(box_feet(body), vec3_of(0, HALF_BLOCK, 0));
    const Mover *nearest = NULL;
    int64_t least = INT64_MAX;
    for (const Mover *crate = crates->items; crate < crates->items + crates->count; crate++) {
        if (!crate_is_near(moment, crate, body.min.x - reach - 1, body.max.x + reach + 1)) {
            continue;
        }
        const int64_t distance = vec3_distance_squared(mover_position(moment, crate), knees);
        if (distance < least && box_gap(body, way, crate_box(moment, crate)) <= reach) {
            nearest = crate;
            least = distance;
        }
    }
    return nearest;
}

const Mover *crate_misplaced_near(const Moment *moment, Box body)
{
    const MoverList *crates = &moment->world->movers.of[MOVER_CRATE];
    const Box reach = box_grown(body, CRATE_REACH);
    const Mover *absent = NULL;
    for (const Mover *crate = crates->items; crate < crates->items + crates->count; crate++) {
        if (!mover_is_displaced(moment, crate) || mover_is_destroyed(moment, crate)) {
            continue;
        }
        if (boxes_overlap(reach, crate_box(moment, crate))) {
            return crate;
        }
        absent = !absent && boxes_overlap(reach, crate_home_box(crate)) ? crate : absent;
    }
    return absent;
}

static bool has_hands_free(const Player *player)
{
    return player->on_ground && player_form(player) == FORM_FOOT && player->busy == 0;
}

/* A crate's place among the crates, plus 1, as Player.crate. */
static uint16_t number_of(const Tick *tick, const Mover *crate)
{
    return (uint16_t)(crate - tick->now.world->movers.of[MOVER_CRATE].items + 1);
}

static void handle(Tick *tick, const Mover *crate, Way way)
{
    Player *player = tick->player;
    const uint8_t heading = (uint8_t)way_quarter(way);
    const bool same = player->crate == number_of(tick, crate) && player->heave == heading;
    player->effort = same ? min_i32(player->effort + 1, FULL_EFFORT_TICKS) : 1;
    player->crate = number_of(tick, crate);
    player->heave = heading;
}

const Mover *crate_to_pull(const Tick *tick)
{
    const Way facing = way_facing(tick->player->yaw);
    return has_hands_free(tick->player)
               ? crate_ahead(&tick->now, tick_body(tick), facing, CRATE_REACH)
               : NULL;
}

const Mover *crate_to_recall(const Tick *tick)
{
    return player_form(tick->player) == FORM_FOOT
               ? crate_misplaced_near(&tick->now, tick_body(tick))
               : NULL;
}

void crate_handling_pull(Tick *tick)
{
    Input *input = &tick->input;
    if (!(input->buttons & BUTTON_DOWN)) {
        return;
    }
    const Way facing = way_facing(tick->player->yaw);
    const bool turns_away = tick->now.world->view == VIEW_SIDE && input->turn * facing.side < 0;
    const Mover *crate = crate_to_pull(tick);
    if (crate && (input->forward < 0 || turns_away)) {
        handle(tick, crate, way_opposite(facing));
        tick->pulling = true;
        /* The crate moves its puller along, as it does anyone in its way. */
        *input = (Input){ .turn = (int16_t)(turns_away ? 0 : input->turn), .buttons = BUTTON_DOWN };
    }
}

void crate_handling_push(Tick *tick)
{
    Player *player = tick->player;
    const bool recalling = tick->input.buttons & BUTTON_ACTION && crate_to_recall(tick);
    player->recall = recalling ? min_i32(player->recall + 1, RECALL_TICKS) : 0;
    if (tick->pulling) {
        return;
    }
    const Mover *crate = NULL;
    if (has_hands_free(player) && (tick->input.forward != 0 || tick->input.strafe != 0)) {
        const Way way = way_nearest(body_wish(tick, BLOCK));
        /* Once it moves, someone on a stick half pushed may lag behind it. */
        crate = crate_ahead(&tick->now, tick_body(tick), way, player->crate != 0 ? CRATE_REACH : 0);
        if (crate) {
            handle(tick, crate, way);
        }
    }
    if (!crate && player->crate != 0) {
        player->crate = player->heave = 0;
        player->effort = 0;
    }
}
