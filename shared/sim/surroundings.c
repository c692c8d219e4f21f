#include "shared/sim/surroundings.h"

enum { WIND_SIDEWAYS = SPEED(281), WIND_VERTICAL = SPEED(625) };

static inline Effect effect_at(const Tick *tick, Cell cell)
{
    return world_behaviour(tick->now.world, world_block(tick->now.world, cell))->effect;
}

bool block_misses(const Tick *tick, Cell cell, const BlockBehaviour *behaviour)
{
    const Vec3 gap = vec3_sub(tick->player->position, cell_floor(cell));
    return (behaviour->armour_stops && FORMS[tick->player->form].armoured) ||
           (behaviour->margin > 0 && tick_is_original(tick) &&
            max_i32(abs(gap.x), abs(gap.z)) >= HALF_BLOCK - behaviour->margin);
}

static Effect underfoot_effect_at(const Tick *tick, Cell cell)
{
    const World *world = tick->now.world;
    const BlockBehaviour *behaviour = world_behaviour(world, world_block(world, cell));
    return behaviour->reach == REACH_UNDERFOOT && !block_misses(tick, cell, behaviour)
               ? behaviour->effect
               : EFFECT_NONE;
}

static inline Cell centre_cell(const Tick *tick)
{
    return cell_at(tick_centre(tick));
}

static bool centre_is_over_deck(const Tick *tick)
{
    const World *world = tick->now.world;
    const Player *player = tick->player;
    if (player->lift == 0 || player->lift > world->object_count) {
        return false;
    }
    const Vec3 deck = object_position(&tick->now, player->lift - 1U);
    const Cell offset = cell_at(vec3_sub(player->position, deck));
    return offset.x == 0 && offset.z == 0;
}

Effect effect_of_floor(const Tick *tick)
{
    const Player *player = tick->player;
    CellRange floor;
    if (!box_face_cells(tick_body(tick), AXIS_Y, -1, &floor) || centre_is_over_deck(tick)) {
        return EFFECT_NONE;
    }
    const Cell middle = cell_at(vec3_sub(player->position, vec3_of(0, 1, 0)));
    if (cell_is_solid(&tick->now, middle)) {
        return underfoot_effect_at(tick, middle);
    }
    if (player->lift != 0) {
        return EFFECT_NONE;
    }
    Effect agreed = EFFECT_NONE;
    FOR_EACH_CELL (cell, floor) {
        if (cell_is_solid(&tick->now, cell)) {
            const Effect effect = underfoot_effect_at(tick, cell);
            if (effect == EFFECT_NONE || (agreed != EFFECT_NONE && effect != agreed)) {
                return EFFECT_NONE;
            }
            agreed = effect;
        }
    }
    return agreed;
}

Effect effect_at_centre(const Tick *tick)
{
    return effect_at(tick, centre_cell(tick));
}

bool is_at_water_surface(const Tick *tick)
{
    /* Not Tick.medium: a profile that walks before it jumps may have left the water since. */
    const Cell centre = centre_cell(tick);
    const Cell overhead = cell_above(centre, 1);
    return effect_at(tick, centre) == EFFECT_SWIM && effect_at(tick, overhead) != EFFECT_SWIM &&
           !cell_is_solid(&tick->now, overhead);
}

bool head_is_under_water(const Tick *tick)
{
    const Cell head =
        cell_at(vec3_add(tick->player->position, vec3_of(0, tick->body.height - 1, 0)));
    /* The original game's surface tile is part air, even right under a ceiling. */
    return effect_at(tick, head) == EFFECT_SWIM &&
           (world_block(tick->now.world, head) != ID_WATER_SURFACE ||
            effect_at(tick, cell_above(head, 1)) == EFFECT_SWIM);
}

Vec3 wind_offset(const Tick *tick)
{
    if (tick->medium == EFFECT_BLOW && !(tick->player->lift != 0 && tick_is_original(tick))) {
        const Cell cell = centre_cell(tick);
        const BlockId id = world_block(tick->now.world, cell);
        if (block_is_active(&tick->now, cell, id)) {
            const Cell way = block_direction(id);
            return vec3_of(way.x * WIND_SIDEWAYS, way.y * WIND_VERTICAL, way.z * WIND_SIDEWAYS);
        }
    }
    return vec3_of(0, 0, 0);
}
