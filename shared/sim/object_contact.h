/* Whether the body touches an object: by spheres, or under the original's contacts by boxes. */
#pragma once
#include "shared/sim/object_kinds.h"
#include "shared/sim/tick_context.h"

/* The body as objects and shots meet it, which is a little narrower than walls find it. */
static inline Box contact_body(const Tick *tick)
{
    const Body slim = { tick->body.half_width - LENGTH(6), tick->body.height };
    return body_box(slim, tick->player->position);
}

static inline Box contact_box(Lie lie, Vec3 centre)
{
    enum { HALF_WIDTH = LENGTH(22), HALF_HEIGHT = LENGTH(19), OFFSET = HALF_BLOCK - HALF_HEIGHT };
    if (lie == LIES_MIDDLE) {
        return cube_around(centre, HALF_WIDTH);
    }
    centre.y += lie == LIES_TOP ? OFFSET : -OFFSET;
    return box_around(centre, vec3_of(HALF_WIDTH, HALF_HEIGHT, HALF_WIDTH));
}

/* With an object of that kind whose centre is there. */
static inline bool in_contact(const Tick *tick, const ObjectRule *rule, Vec3 centre)
{
    if (tick_is_original(tick)) {
        return boxes_overlap(contact_body(tick), contact_box(rule->lie, centre));
    }
    const int64_t radius = rule->dangerous ? tick->profile->danger_radius : CONTACT_RADIUS;
    return vec3_distance_squared(tick_centre(tick), centre) < radius * radius;
}
