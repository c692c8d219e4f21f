#include "shared/sim/body_motion.h"

#include "shared/sim/lift_decks.h"

int32_t body_jump_speed(const Profile *profile, int32_t height)
{
    /* A tick moves by the speed at its start, or at its end: half a tick's gravity either way. */
    const int32_t half_tick =
        (profile->order == ORDER_WALK_THEN_FALL ? profile->gravity : -profile->gravity) / 2;
    return (int32_t)root_rounded_up(2 * (int64_t)profile->gravity * height) + half_tick;
}

bool body_step_up(Tick *tick, Axis axis, int32_t distance, int32_t most)
{
    Player *player = tick->player;
    const Vec3 before = player->position;
    const int32_t climb = layer_start(AXIS_Y, layer_at(AXIS_Y, before.y) + 1) - before.y;
    if (climb <= most && tick_slide(tick, AXIS_Y, climb)) {
        tick_slide(tick, axis, distance);
        if (player->position.at[axis] != before.at[axis]) {
            return true;
        }
    }
    player->position = before;
    return false;
}

void body_move_vertically(Tick *tick, int32_t wind)
{
    Player *player = tick->player;
    const int32_t from = player->position.y;
    const int32_t distance = player->rise + wind;
    const bool blocked = !tick_slide(tick, AXIS_Y, distance);
    const bool caught = tick_nearby(tick) & NEAR_DECK && decks_catch(tick, from);
    /* Standing in a downdraught is not coming down on anything. */
    tick->fall_speed = player->position.y < from ? -distance : 0;
    /* Gravity goes on for someone whom the wind holds against a ceiling. */
    if (caught || (blocked && (distance < 0 || player->rise > 0 || !tick_is_original(tick)))) {
        player->rise = 0;
    }
}

void body_find_support(Tick *tick)
{
    Player *player = tick->player;
    const bool aloft = player->rise > 0 || player->form == FORM_HANGING;
    player->lift = !aloft && tick_nearby(tick) & NEAR_DECK ? decks_underfoot(tick) : 0;
    player->on_ground =
        player->lift != 0 || (!aloft && box_sweep(&tick->now, tick_body(tick), AXIS_Y, -1) == 0);
    if (player->on_ground) {
        player->rise = 0;
    }
}

bool body_is_on_firm_ground(const Tick *tick)
{
    enum { END = LENGTH(15) };
    bool firm = tick->player->on_ground;
    for (int32_t quarter = 0; firm && quarter < LEVEL_WAYS; quarter++) {
        firm = box_end_is_held(&tick->now, tick_body(tick), way_of_quarter(quarter), END);
    }
    return firm;
}

/* Grows the box on both sides of an axis, the nearer side as far as it can and the other by the
 * rest. Returns how far that moves its middle. */
static int32_t spread(const Moment *moment, Box *box, Axis axis, int32_t growth)
{
    const int32_t low = -box_sweep(moment, *box, axis, -growth);
    const int32_t shift =
        low < growth ? growth - low : box_sweep(moment, *box, axis, growth) - growth;
    box->min.at[axis] += shift - growth;
    box->max.at[axis] += shift + growth;
    return shift;
}

bool body_find_room(const Tick *tick, Form form, Vec3 *feet)
{
    const Body body = stage_body(tick->stage, form);
    Moment moment = tick->now;
    moment.passes = form_passes(form);
    *feet = tick->player->position;
    const Body least = { min_i32(body.half_width, tick->body.half_width),
                         min_i32(body.height, tick->body.height) };
    Box box = body_box(least, *feet);
    feet->x += spread(&moment, &box, AXIS_X, body.half_width - least.half_width);
    feet->z += spread(&moment, &box, AXIS_Z, body.half_width - least.half_width);
    const int32_t taller = body.height - least.height;
    feet->y += box_sweep(&moment, box, AXIS_Y, taller) - taller;
    return !box_overlaps_solid(&moment, body_box(body, *feet));
}

bool body_change_form(Tick *tick, Form form)
{
    Player *player = tick->player;
    Vec3 feet;
    if (!body_find_room(tick, form, &feet)) {
        return false;
    }
    player->position = feet;
    player->form = form == FORM_FLAT ? FORM_FOOT : form;
    player->flattened = player->speed = player->slip = player->effort = 0;
    tick_take_shape(tick, form);
    return true;
}
