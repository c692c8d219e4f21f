#include "shared/sim/blasts.h"

#include "shared/sim/crate_group.h"
#include "shared/sim/object_contact.h"

const Blast BLASTS[BLAST_COUNT] = {
    { DURATION(250), 0, 0 },
    { DURATION(265), -LENGTH(156), LENGTH(13) },
    { DURATION(275), LENGTH(125), LENGTH(16) },
    { DURATION(280), -LENGTH(23), -LENGTH(156) },
    { DURATION(295), LENGTH(31), LENGTH(109) },
    { DURATION(310), LENGTH(47), -LENGTH(78) },
    { DURATION(320), -LENGTH(63), LENGTH(47) },
    { DURATION(335), -LENGTH(281), LENGTH(16) },
    { LAST_BLAST_TICKS, LENGTH(313), -LENGTH(16) },
};

uint32_t blast_centres(const Moment *moment, const Mover *stick, const Blast *blast,
                       Vec3 centres[2])
{
    const Vec3 place = mover_position(moment, stick);
    centres[0] = vec3_add(place, vec3_of(blast->across, blast->up, 0));
    centres[1] = vec3_add(place, vec3_of(0, blast->up, blast->across));
    return moment->world->view == VIEW_SIDE || blast->across == 0 ? 1 : 2;
}

/* The centres of those that go off on this very tick. */
static uint32_t going_off(const Moment *moment, const Mover *stick, Vec3 centres[2])
{
    const int32_t lit = moment->progress->values[object_slot(stick->object)];
    const bool burning = lit > 0 && moment->clock - lit <= LAST_BLAST_TICKS;
    for (uint32_t i = 0; burning && i < BLAST_COUNT; i++) {
        if (moment->clock - lit == BLASTS[i].age) {
            return blast_centres(moment, stick, &BLASTS[i], centres);
        }
    }
    return 0;
}

void blasts_meet_player(Tick *tick)
{
    const MoverList *sticks = &tick->now.world->movers.of[MOVER_DYNAMITE];
    for (const Mover *stick = sticks->items; stick < sticks->items + sticks->count; stick++) {
        Vec3 centres[2];
        for (uint32_t i = going_off(&tick->now, stick, centres); i-- > 0;) {
            tick->hit |= mover_value(&tick->now, stick, MOVER_STATE) == tick->player->seat &&
                         boxes_overlap(cube_around(centres[i], BLAST_HALF_SIDE),
                                       cube_around(tick_centre(tick), 0));
        }
    }
}

static void destroy_crate(const Team *team, const Mover *crate)
{
    CrateGroup column;
    crate_group_gather(&column, &team->now, crate, JOIN_ON_TOP, (Way){ AXIS_Y, 1 });
    for (uint32_t i = 0; i < column.count; i++) {
        progress_set(team->progress, object_slot(column.crates[i]->object), team->now.clock);
    }
}

static void destroy_objects(const Team *team, Box blast)
{
    const World *world = team->now.world;
    for (uint32_t i = 0; i < world->object_count; i++) {
        const ObjectRule *rule = &OBJECT_RULES[world->objects[i].kind];
        if (rule->blast == BLAST_SPARES || object_is_spent(&team->now, i)) {
            continue;
        }
        const Vec3 centre = object_position(&team->now, i);
        if (rule->mover == MOVER_CRATE) {
            if (boxes_overlap(blast, cube_around(centre, HALF_BLOCK))) {
                destroy_crate(team, object_mover(world, i));
            }
        } else if (boxes_overlap(blast, contact_box(rule->lie, centre))) {
            progress_set(team->progress, object_slot(i),
                         rule->blast == BLAST_RESTOCKS ? -team->now.clock : team->now.clock);
        }
    }
}

static void destroy_blocks(const Team *team, Box blast)
{
    const World *world = team->now.world;
    const CellRange cells = box_cells(blast);
    FOR_EACH_CELL (cell, cells) {
        if (world_behaviour(world, world_block(world, cell))->memory == MEMORY_BLAST &&
            !block_is_blasted(&team->now, cell)) {
            progress_set(team->progress, mechanism_slot(world, cell), team->now.clock);
        }
    }
}

void blasts_step(const Team *team)
{
    const MoverList *sticks = &team->now.world->movers.of[MOVER_DYNAMITE];
    for (const Mover *stick = sticks->items; stick < sticks->items + sticks->count; stick++) {
        Vec3 centres[2];
        for (uint32_t i = going_off(&team->now, stick, centres); i-- > 0;) {
            destroy_objects(team, cube_around(centres[i], BLAST_HALF_SIDE));
            destroy_blocks(team, cube_around(centres[i], BLAST_HALF_SIDE));
        }
    }
}
