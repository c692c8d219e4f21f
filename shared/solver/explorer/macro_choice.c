#include "shared/solver/explorer/macro_choice.h"

#include "shared/sim/action_button.h"
#include "shared/sim/crate_handling.h"
#include "shared/solver/common/jump_arc.h"
#include "shared/solver/common/steering.h"
#include "shared/solver/explorer/loose_crates.h"
#include "shared/solver/explorer/state_key.h"

static bool chance(const MacroChooser *chooser, int32_t percent)
{
    return random_percent(chooser->random, percent);
}

static int32_t between(const MacroChooser *chooser, int32_t min, int32_t max)
{
    return random_between(chooser->random, min, max);
}

static bool is_side_on(const MacroChooser *chooser)
{
    return chooser->stage->world->view == VIEW_SIDE;
}

static int32_t some_heading(const MacroChooser *chooser, const MacroMove *last)
{
    if (chance(chooser, 50)) {
        return last->heading;
    }
    if (is_side_on(chooser)) {
        return chance(chooser, 50) ? FULL_TURN / 4 : 3 * FULL_TURN / 4;
    }
    return chance(chooser, 60) ? between(chooser, 0, 3) * (FULL_TURN / 4)
                               : between(chooser, 0, 23) * (FULL_TURN / 24);
}

/* Something close by to take, board, push or ride. */
static bool find_nearby_target(const MacroChooser *chooser, Vec3 *feet)
{
    enum { LOOKS = 8, SIGHT = 8 * BLOCK };
    const World *world = chooser->stage->world;
    const Moment now = moment_of(world, chooser->progress, chooser->player->clock);
    for (int32_t i = 0; i < LOOKS; i++) {
        const uint32_t object = (uint32_t)between(chooser, 0, (int32_t)world->object_count - 1);
        const ObjectRule *rule = &OBJECT_RULES[world->objects[object].kind];
        if (rule->use != USE_NONE || rule->deck || rule->touch == TOUCH_STING ||
            rule->mover == MOVER_CRATE || object_is_wanted(&now, object)) {
            *feet = vec3_sub(object_position(&now, object), vec3_of(0, HALF_BLOCK, 0));
            if (vec3_distance_squared(*feet, chooser->player->position) < (int64_t)SIGHT * SIGHT) {
                return true;
            }
        }
    }
    return false;
}

static Vec3 some_aim(const MacroChooser *chooser)
{
    const Player *player = chooser->player;
    Vec3 aim;
    if (chance(chooser, is_side_on(chooser) ? 20 : 40)) {
        aim = goal_flood_ahead(chooser->flood, player->position, between(chooser, 1, 4));
    } else if (is_side_on(chooser) || chance(chooser, 50) || !find_nearby_target(chooser, &aim)) {
        const int32_t reach =
            between(chooser, 1, player->power == POWER_LOLLIPOP || !is_side_on(chooser) ? 5 : 3);
        Cell offset = cell_of(0, 0, 0);
        for (Axis axis = AXIS_X; axis < (is_side_on(chooser) ? AXIS_Z : AXIS_COUNT); axis++) {
            offset.at[axis] = between(chooser, -reach, reach);
        }
        aim = cell_floor(cell_add(cell_at(player->position), offset));
        aim.x += chance(chooser, 30) ? between(chooser, -HALF_BLOCK, HALF_BLOCK) : 0;
    }
    aim.y += between(chooser, -BLOCK / 16, BLOCK / 10);
    return aim;
}

static uint8_t some_buttons(const MacroChooser *chooser)
{
    const Player *player = chooser->player;
    int32_t jump = 45;
    int32_t down = 0;
    if (player->action == ACTION_SWIM || player->form == FORM_HELICOPTER) {
        down = 35;
    } else if (player->form == FORM_HOVERCRAFT || player->form == FORM_BALLOON) {
        jump = 65;
        down = 20;
    } else if (player->form == FORM_HANGING) {
        jump = 25;
        down = 10;
    } else if (player->form == FORM_JEEP) {
        jump = 0;
    } else if (chooser->stage->world->reaches & 1U << REACH_HANDS) {
        down = 5; /* To fall past a bar. */
    }
    const int32_t roll = between(chooser, 0, 99);
    if (roll < jump) {
        return BUTTON_JUMP;
    }
    return roll < jump + down ? BUTTON_DOWN : 0;
}

/* Whether lighting dynamite here might do any good. */
static bool has_something_to_blast(const Tick *tick)
{
    enum { ACROSS = 5 * BLOCK, UP_OR_DOWN = 7 * HALF_BLOCK };
    const World *world = tick->now.world;
    const Vec3 feet = tick->player->position;
    for (uint32_t i = 0; i < world->object_count; i++) {
        if (is_obstacle(world->objects[i].kind) && !object_is_spent(&tick->now, i)) {
            const Vec3 gap = vec3_sub(object_position(&tick->now, i), feet);
            if (abs(gap.x) < ACROSS && abs(gap.z) < ACROSS && abs(gap.y) < UP_OR_DOWN) {
                return true;
            }
        }
    }
    for (uint32_t i = 0; i < world->mechanisms.count; i++) {
        const Mechanism *mechanism = &world->mechanisms.items[i];
        if (world_behaviour(world, mechanism->id)->memory == MEMORY_BLAST &&
            distance_between(cell_floor(mechanism->middle), feet) < ACROSS) {
            return true;
        }
    }
    return false;
}

static int32_t percent_to_press(const Tick *tick)
{
    const World *world = tick->now.world;
    if (world_kind(world, world_block(world, cell_at(tick_centre(tick)))) == BLOCK_SWITCH) {
        return 30;
    }
    switch (action_button_offers(tick).kind) {
    case DEED_USE:
    case DEED_REBOARD:
        return 40;
    case DEED_LEAVE:
        return 8;
    case DEED_LIGHT:
        return has_something_to_blast(tick) ? 12 : 0;
    default:
        return 0;
    }
}

static MacroMove push_or_pull(const MacroChooser *chooser, int32_t heading)
{
    const bool pulls = chance(chooser, 40);
    return (MacroMove){ pulls ? MACRO_PULL : MACRO_GO, heading, .buttons = pulls ? BUTTON_DOWN : 0,
                        .ticks = random_scale(chooser->random, 30, 3) };
}

/* On a wide floor, wandering seldom meets a crate squarely, and hardly ever from its far side. */
static bool choose_line_up(const MacroChooser *chooser, const Moment *now, MacroMove *move)
{
    enum { SIGHT = 4 * BLOCK };
    const Player *player = chooser->player;
    const MoverList *crates = &now->world->movers.of[MOVER_CRATE];
    if (!chooser->hauls || !player->on_ground || player->form != FORM_FOOT) {
        return false;
    }
    int32_t seen = 0;
    const Mover *chosen = NULL;
    for (const Mover *crate = crates->items; crate < crates->items + crates->count; crate++) {
        const Vec3 gap = vec3_sub(mover_position(now, crate), player->position);
        if (gap.y > 0 && gap.y < BLOCK && abs(gap.x) < SIGHT && abs(gap.z) < SIGHT &&
            !mover_is_destroyed(now, crate) && between(chooser, 0, seen++) == 0) {
            chosen = crate;
        }
    }
    if (!chosen || !chance(chooser, 30)) {
        return false;
    }
    const int32_t heading = between(chooser, 0, 3) * (FULL_TURN / 4);
    const Way way = way_facing(heading);
    if (crate_is_wedged(now, chosen, way) && crate_is_wedged(now, chosen, way_opposite(way))) {
        return false;
    }
    *move = (MacroMove){ MACRO_LINE_UP, heading, mover_position(now, chosen),
                         .ticks = 3 * TICKS_PER_SECOND / 2 };
    return true;
}

/* With the button, a crate or a teleporter. */
static bool choose_interaction(const MacroChooser *chooser, MacroMove *move)
{
    Player player = *chooser->player;
    const Tick tick = tick_begin(chooser->stage, chooser->progress, &player);
    const Way facing = way_facing(player.yaw);
    const int32_t heading = way_quarter(facing) * (FULL_TURN / 4);
    if (!(player.buttons & BUTTON_ACTION) && chance(chooser, percent_to_press(&tick))) {
        *move = (MacroMove){ MACRO_STAY, move->heading, .buttons = BUTTON_ACTION, .ticks = 1 };
    } else if (player.teleport > 0 && chance(chooser, 20)) {
        *move = (MacroMove){ MACRO_STAY, move->heading, .ticks = TELEPORT_TICKS };
    } else if (player.on_ground && player.form == FORM_FOOT && chance(chooser, 50) &&
               crate_ahead(&tick.now, tick_body(&tick), facing, CRATE_REACH)) {
        *move = push_or_pull(chooser, heading);
    } else {
        return choose_line_up(chooser, &tick.now, move);
    }
    return true;
}

/* Leaves about half as plain going, and makes the rest a pause, an aim or a run to the edge. */
static void vary(const MacroChooser *chooser, MacroMove *move)
{
    enum { STAY_PERCENT = 12, REACH_PERCENT = 28, FLY_PERCENT = 63, EDGE_PERCENT = 12 };
    const Player *player = chooser->player;
    const int32_t aimed = player->form == FORM_HELICOPTER ? FLY_PERCENT : REACH_PERCENT;
    const int32_t roll = between(chooser, 0, 99);
    if (roll < STAY_PERCENT) {
        move->kind = MACRO_STAY;
        if (player->on_ground && player->form != FORM_HOVERCRAFT && chance(chooser, 70)) {
            move->buttons = chance(chooser, 10) ? BUTTON_DOWN : 0;
            move->ticks = random_scale(chooser->random, 8, 4);
        }
    } else if (roll < STAY_PERCENT + aimed) {
        move->kind = MACRO_REACH;
        move->aim = some_aim(chooser);
        move->heading = heading_to(chooser->stage->world, player, move->aim);
        move->ticks = random_scale(chooser->random, 16, 2);
    } else if (roll >= 100 - EDGE_PERCENT && player->on_ground) {
        *move = (MacroMove){ MACRO_EDGE, move->heading, .ticks = TICKS_PER_SECOND };
    }
}

MacroMove macro_choose(const MacroChooser *chooser, const MacroMove *last)
{
    const Player *player = chooser->player;
    if (player->busy > 0) {
        return (MacroMove){ MACRO_STAY, last->heading, .ticks = player->busy };
    }
    if (last->kind == MACRO_EDGE && player->on_ground && chance(chooser, 85)) {
        return (MacroMove){ MACRO_GO, last->heading, .buttons = BUTTON_JUMP,
                            .ticks = random_scale(chooser->random, 24, 2) };
    }
    if (last->kind == MACRO_LINE_UP && player->crate != 0) {
        return push_or_pull(chooser, last->heading);
    }
    /* One draw to a statement, as compilers differ in the order of an initialiser's. */
    MacroMove move = { MACRO_GO, .heading = some_heading(chooser, last) };
    move.buttons = some_buttons(chooser);
    move.ticks = random_scale(chooser->random, 4, 4);
    if (choose_interaction(chooser, &move)) {
        return move;
    }
    vary(chooser, &move);
    if (chooser->fleeing && move.kind == MACRO_GO) {
        move.ticks += TICKS_PER_SECOND;
    }
    if (player->form == FORM_HANGING && move.buttons == BUTTON_JUMP) {
        move.ticks += BAR_JUMP_TICKS;
    }
    return move;
}
