/* What each kind of object does. docs/extending.md shows how to add one. */
#pragma once
#include "shared/sim/world.h"

enum { DEFAULT_SPEED = LENGTH(150) };

struct Tick;

typedef struct ObjectRule {
    const char *name; /* In world files, in JSON, and of its sprite. */
    /* Called on each tick that the body touches it, until it is spent. May be NULL. */
    void (*touch)(struct Tick *tick, uint32_t object);
    int32_t belt;        /* Units a tick that it moves a rider along its yaw. */
    int32_t speed;       /* Units a second, where the world gives none. 0 is DEFAULT_SPEED. */
    int32_t rest;        /* Ticks at each end, where the world gives none. */
    bool dangerous;      /* Touches within the profile's danger radius, not CONTACT_RADIUS. */
    bool deck;           /* Can be stood on. */
    uint8_t original_id; /* Speedy Blupi's number for it, or 0. */
} ObjectRule;

extern const ObjectRule OBJECT_RULES[OBJECT_KIND_COUNT];

/* Whether it ends a run, as a gold key does too. */
bool object_is_exit(const Object *object);
bool world_has_exit(const World *world);

/* Lets every object in contact with the body act, in the world's order. */
void objects_touch(struct Tick *tick);
