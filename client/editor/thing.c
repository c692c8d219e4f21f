#include "client/editor/thing.h"

#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/formats/world_names.h"
#include "shared/sim/object_kinds.h"

static int32_t usual_speed(ObjectKind kind)
{
    return OBJECT_RULES[kind].speed ? OBJECT_RULES[kind].speed : DEFAULT_SPEED;
}

/* A world keeps only how long a trip takes. This is the roundest speed that gives that time. */
static int32_t speed_of(const Object *object)
{
    const Route *route = &object->route;
    if (route->out == 0 ||
        route_trip_ticks(route->from, route->to, usual_speed(object->kind)) == route->out) {
        return usual_speed(object->kind);
    }
    const float length = glms_vec3_distance(point_of(route->from), point_of(route->to));
    const int32_t least = (int32_t)(length * BLOCK * TICKS_PER_SECOND / (float)route->out);
    static const int32_t STEPS[] = { LENGTH(50), LENGTH(25), LENGTH(10), LENGTH(1) };
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        const int32_t speed = max_i32((least + STEPS[i] - 1) / STEPS[i], 1) * STEPS[i];
        if (route_trip_ticks(route->from, route->to, speed) == route->out) {
            return speed;
        }
    }
    return least + 1;
}

Thing thing_of_part(Part part, Cell cell)
{
    return (Thing){
        .ref = { part.kind, 0 },
        .object = object_by_default(part.object, cell_centre(cell)),
        .speed = usual_speed(part.object),
        .box = range_of_cell(cell),
    };
}

static void copy_links(Links links, LinkNames *copy)
{
    for (copy->count = 0; copy->count < links.count; copy->count++) {
        snprintf(copy->names[copy->count], sizeof copy->names[0], "%s", links.names[copy->count]);
    }
}

static uint32_t count_of(const World *world, PartKind kind)
{
    switch (kind) {
    case PART_OBJECT:
        return world->object_count;
    case PART_SIGN:
        return world->sign_count;
    case PART_GATE:
        return world->wiring.gate_count;
    default:
        return kind == PART_SPAWN;
    }
}

static const PartKind PART_KINDS[ITEM_KIND_COUNT] = {
    [ITEM_OBJECT] = PART_OBJECT,
    [ITEM_SIGN] = PART_SIGN,
    [ITEM_GATE] = PART_GATE,
};

static ItemId id_at(const Document *document, Target target)
{
    for (ItemKind kind = 0; kind < ITEM_KIND_COUNT; kind++) {
        if (PART_KINDS[kind] == target.kind) {
            return document_item_id(document, (ItemPlace){ kind, target.index });
        }
    }
    return NO_ITEM;
}

bool thing_at(const Document *document, Target target, Thing *thing)
{
    const World *world = document_world(document);
    if (target.index >= count_of(world, target.kind)) {
        return false;
    }
    *thing = (Thing){ .ref = { target.kind, id_at(document, target) } };
    Route *route = &thing->object.route;
    if (target.kind == PART_OBJECT) {
        thing->object = world->objects[target.index];
        thing->speed = speed_of(&thing->object);
        copy_links(links_of_object(world, target.index), &thing->links);
    } else if (target.kind == PART_GATE) {
        const SignalGate *gate = &world->wiring.gates[target.index];
        thing->box = gate->box;
        copy_links(links_of_needs(world, &gate->needs), &thing->links);
    } else if (target.kind == PART_SIGN) {
        route->from = route->to = world->signs[target.index].centre;
        snprintf(thing->text, sizeof thing->text, "%s", world->signs[target.index].text);
    } else {
        route->from = route->to = vec3_add(world->spawn, vec3_of(0, HALF_BLOCK, 0));
        thing->object.yaw = world->spawn_yaw;
    }
    return true;
}

bool thing_find(const Document *document, ThingRef ref, Thing *thing)
{
    ItemPlace place;
    if (ref.kind == PART_SPAWN) {
        return thing_at(document, (Target){ PART_SPAWN, 0 }, thing);
    }
    return ref.id != NO_ITEM && document_find_item(document, ref.id, &place) &&
           thing_at(document, (Target){ PART_KINDS[place.kind], place.index }, thing);
}

ThingRef thing_find_added(const Document *document, const Thing *added)
{
    const PartKind kind = added->ref.kind;
    for (uint32_t i = count_of(document_world(document), kind); i-- > 0;) {
        Thing thing;
        if (thing_at(document, (Target){ kind, i }, &thing) &&
            part_equal(thing_part(&thing), thing_part(added)) &&
            cell_equal(thing_cells(&thing).first, thing_cells(added).first)) {
            return thing.ref;
        }
    }
    return NO_THING;
}

Part thing_part(const Thing *thing)
{
    return thing->ref.kind == PART_OBJECT ? part_of_object(thing->object.kind)
                                          : (Part){ .kind = thing->ref.kind };
}

CellRange thing_cells(const Thing *thing)
{
    return thing->ref.kind == PART_GATE ? thing->box
                                        : range_of_cell(cell_at(thing->object.route.from));
}

vec3s thing_middle(const Thing *thing)
{
    return thing->ref.kind == PART_GATE
               ? glms_vec3_center(middle_of(thing->box.first), middle_of(thing->box.last))
               : point_of(thing->object.route.from);
}

bool thing_is(const Thing *thing, ObjectKind kind)
{
    return thing->ref.kind == PART_OBJECT && thing->object.kind == kind;
}

bool thing_can_travel(const Thing *thing)
{
    const ObjectRule *rule = &OBJECT_RULES[thing->object.kind];
    return thing->ref.kind == PART_OBJECT && !rule->fixed && rule->mover == MOVER_NONE;
}

bool thing_is_traveller(const Thing *thing)
{
    return thing_can_travel(thing) &&
           (thing_is(thing, OBJECT_LIFT) || OBJECT_RULES[thing->object.kind].speed != 0);
}

bool thing_has_route(const Thing *thing)
{
    return !vec3_equal(thing->object.route.from, thing->object.route.to);
}

bool thing_has_heading(const Thing *thing)
{
    return thing->ref.kind == PART_SPAWN || thing_is(thing, OBJECT_PORTAL) ||
           (thing->ref.kind == PART_OBJECT && object_yaw_acts(&OBJECT_RULES[thing->object.kind]));
}

bool thing_fits(const Thing *thing, const World *world)
{
    return range_contains(world->bounds, thing_cells(thing)) &&
           (!thing_has_route(thing) ||
            range_has_cell(world->bounds, cell_at(thing->object.route.to)));
}

void thing_move(Thing *thing, Cell offset)
{
    Route *route = &thing->object.route;
    route->from = vec3_add(route->from, cell_floor(offset));
    route->to = vec3_add(route->to, cell_floor(offset));
    thing->box = range_moved(thing->box, offset);
}

void thing_turn(Thing *thing, bool side_on)
{
    Object *object = &thing->object;
    const Vec3 trip = vec3_sub(object->route.to, object->route.from);
    const Vec3 turned = side_on ? vec3_of(-trip.x, trip.y, trip.z) : vec3_turned(trip);
    object->route.to = vec3_add(object->route.from, turned);
    if (thing_has_heading(thing) && side_on) {
        object->yaw = object->yaw == FULL_TURN / 4 ? 3 * FULL_TURN / 4 : FULL_TURN / 4;
    } else if (thing_has_heading(thing)) {
        object->yaw = wrap_i32(object->yaw + FULL_TURN / 4, FULL_TURN);
    }
    if (thing->ref.kind == PART_GATE && !side_on) {
        const Cell size = range_size(thing->box);
        const int32_t shift = (size.x - size.z) / 2;
        const Cell first = cell_add(thing->box.first, cell_of(shift, 0, -shift));
        thing->box = range_of_size(first, cell_of(size.z, size.y, size.x));
    }
}

void thing_set_far_end(Thing *thing, Vec3 to)
{
    Route *route = &thing->object.route;
    const int64_t trip = route_trip_ticks(route->from, to, thing->speed);
    route->to = to;
    route->out = route->back = trip > MAX_LEG_TICKS ? MAX_LEG_TICKS + 1 : (int32_t)trip;
}
