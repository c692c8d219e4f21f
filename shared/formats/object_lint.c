#include "shared/formats/object_lint.h"

#include "shared/base/memory.h"
#include "shared/sim/collision.h"

static const Object *object_of(const Moment *start, uint32_t index)
{
    return &start->world->objects[index];
}

static const ObjectRule *rule_of(const Moment *start, uint32_t index)
{
    return &OBJECT_RULES[object_of(start, index)->kind];
}

static Box cube_of(const Moment *start, uint32_t index)
{
    return cube_around(object_of(start, index)->route.from, HALF_BLOCK);
}

static const BlockBehaviour *block_at(const Moment *start, uint32_t index)
{
    const Cell cell = cell_at(object_of(start, index)->route.from);
    return world_behaviour(start->world, world_block(start->world, cell));
}

static bool is_crate_in_block(const Moment *start, uint32_t index)
{
    return rule_of(start, index)->mover == MOVER_CRATE &&
           box_overlaps_blocks(start, cube_of(start, index));
}

static bool is_crate_in_crate(const Moment *start, uint32_t index)
{
    const MoverList *crates = &start->world->movers.of[MOVER_CRATE];
    for (uint32_t i = 0; i < crates->count && crates->items[i].object < index; i++) {
        if (rule_of(start, index)->mover == MOVER_CRATE &&
            boxes_overlap(crate_box(start, &crates->items[i]), cube_of(start, index))) {
            return true;
        }
    }
    return false;
}

static bool is_cramped_vehicle(const Moment *start, uint32_t index)
{
    const ObjectRule *rule = rule_of(start, index);
    const Vec3 feet = vec3_sub(object_of(start, index)->route.from, vec3_of(0, HALF_BLOCK, 0));
    const Body body = form_body(&PROFILES[start->world->movement], rule->form);
    Moment riding = *start;
    riding.passes = form_passes(rule->form);
    return rule->use == USE_BOARD && box_overlaps_blocks(&riding, body_box(body, feet));
}

static bool is_sunken_vehicle(const Moment *start, uint32_t index)
{
    return rule_of(start, index)->use == USE_BOARD && block_at(start, index)->effect == EFFECT_SWIM;
}

static bool is_buried_supply(const Moment *start, uint32_t index)
{
    const Use use = rule_of(start, index)->use;
    return use != USE_NONE && use != USE_BOARD && block_at(start, index)->solidity == SOLID_ALWAYS;
}

static bool is_buried_plate(const Moment *start, uint32_t index)
{
    return object_of(start, index)->kind == OBJECT_PLATE &&
           block_at(start, index)->solidity == SOLID_ALWAYS;
}

static bool is_routeless_signal_lift(const Moment *start, uint32_t index)
{
    const Object *object = object_of(start, index);
    return wiring_lift(&start->world->wiring, object) && object->route.out == 0;
}

static bool is_blind_portal(const Moment *start, uint32_t index)
{
    return object_of(start, index)->kind == OBJECT_PORTAL && !world_portal(start->world, index);
}

static bool has_target_for_blasts(const World *world)
{
    bool found = false;
    for (ObjectKind kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        found |= world->kind_counts[kind] > 0 && OBJECT_RULES[kind].blast == BLAST_DESTROYS &&
                 OBJECT_RULES[kind].touch != TOUCH_EGG;
    }
    for (uint32_t i = 0; !found && i < world->mechanisms.count; i++) {
        found = world_behaviour(world, world->mechanisms.items[i].id)->memory == MEMORY_BLAST;
    }
    return found;
}

static bool is_idle_dynamite(const Moment *start, uint32_t index)
{
    return rule_of(start, index)->mover == MOVER_DYNAMITE && !has_target_for_blasts(start->world);
}

static bool is_silent_shooter(const Moment *start, uint32_t index)
{
    Gun guns[GUNS_PER_SHOOTER];
    return rule_of(start, index)->weapon != WEAPON_NONE &&
           guns_of(object_of(start, index), index, guns) == 0;
}

static bool fires_across_the_lane(const Moment *start, uint32_t index)
{
    Gun guns[GUNS_PER_SHOOTER];
    const Object *object = object_of(start, index);
    return start->world->view == VIEW_SIDE && object->route.from.z == start->world->spawn.z &&
           guns_of(object, index, guns) > 0 && guns[0].way.axis == AXIS_Z;
}

static const struct {
    bool (*applies)(const Moment *start, uint32_t index);
    const char *words;
} FAULTS[] = {
    { is_crate_in_block, "inside a solid block" },
    { is_crate_in_crate, "inside another crate" },
    { is_cramped_vehicle, "with no room for a rider" },
    { is_sunken_vehicle, "under water, where nobody can board" },
    { is_buried_supply, "inside a solid block" },
    { is_buried_plate, "inside a solid block: it belongs in the cell above the floor" },
    { is_routeless_signal_lift, "needing signals, but with no 'to' to run to" },
    { is_blind_portal, "leading nowhere: add 'leads NAME'" },
    { is_idle_dynamite, "with no crate, enemy, mine, saw or drip to blow up" },
    { is_silent_shooter, "never firing, as its rests are too short" },
    { fires_across_the_lane, "firing out of the players' lane: give it yaw 90 or 270" },
};

void object_lint(const World *world, Warnings *warnings)
{
    Progress progress;
    progress_init(&progress, world);
    const Moment start = moment_of(world, &progress, 0);
    for (size_t fault = 0; fault < COUNT_OF(FAULTS); fault++) {
        Places places[OBJECT_KIND_COUNT] = { { 0 } };
        for (uint32_t i = 0; i < world->object_count; i++) {
            const Object *object = &world->objects[i];
            places_add(&places[object->kind], cell_at(object->route.from),
                       FAULTS[fault].applies(&start, i));
        }
        for (ObjectKind kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
            warnings_places(warnings, OBJECT_RULES[kind].name, places[kind], FAULTS[fault].words);
        }
    }
    progress_free(&progress);
}
