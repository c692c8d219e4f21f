#include "shared/formats/object_links.h"

#include "shared/sim/object_kinds.h"

const char *links_keyword(ObjectKind kind)
{
    switch (kind) {
    case OBJECT_PLATE:
    case OBJECT_LEVER:
        return "sends";
    case OBJECT_LIFT:
        return "needs";
    case OBJECT_PORTAL:
        return "leads";
    default:
        return NULL;
    }
}

Links links_of_needs(const World *world, const Needs *needs)
{
    Links links = { .count = needs->count };
    for (uint32_t i = 0; i < needs->count; i++) {
        links.names[i] = world->wiring.signals[needs->signals[i]].name;
    }
    return links;
}

Links links_of_object(const World *world, uint32_t object)
{
    const Sender *sender = wiring_sender(&world->wiring, &world->objects[object]);
    const SignalLift *lift = wiring_lift(&world->wiring, &world->objects[object]);
    const Portal *portal = world_portal(world, object);
    Links links = { .count = 0 };
    if (sender) {
        links.names[links.count++] = world->wiring.signals[sender->signal].name;
    } else if (lift) {
        links = links_of_needs(world, &lift->needs);
    } else if (portal) {
        links.names[links.count++] = portal->leads;
        for (uint32_t i = 0; i < portal->after_count; i++) {
            links.names[links.count++] = portal->after[i];
        }
    }
    return links;
}

bool links_to_needs(World *world, const Links *links, Needs *needs, Error *error)
{
    *needs = (Needs){ .count = 0 };
    for (uint32_t i = 0; i < links->count; i++) {
        SignalId signal = 0;
        if (!wiring_name_signal(&world->wiring, links->names[i], &signal, error) ||
            !needs_add(needs, signal, error)) {
            return false;
        }
    }
    return true;
}

static bool add_portal(World *world, const Object *object, const Links *links, Error *error)
{
    Portal portal = { 0 };
    bool good = portal_set_leads(&portal, links->names[0], error);
    for (uint32_t i = 1; good && i < links->count; i++) {
        good = portal_add_after(&portal, links->names[i], error);
    }
    return good && world_add_portal(world, object, &portal, error);
}

bool links_add_object(World *world, const Object *object, const Links *links, Error *error)
{
    if (links->count == 0) {
        return world_add_object(world, object, error);
    }
    if (object->kind == OBJECT_PORTAL) {
        return add_portal(world, object, links, error);
    }
    Needs needs;
    if (!links_to_needs(world, links, &needs, error)) {
        return false;
    }
    if (object->kind == OBJECT_LIFT) {
        return world_add_signal_lift(world, object, &needs, error);
    }
    return needs.count == 1
               ? world_add_sender(world, object, needs.signals[0], error)
               : FAIL(error, "'%s' sends only one signal", OBJECT_RULES[object->kind].name);
}
