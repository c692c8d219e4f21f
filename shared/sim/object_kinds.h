/* What each kind of object is and does. docs/extending.md shows how to add one. */
#pragma once
#include "shared/sim/form.h"
#include "shared/sim/object.h"

enum { DEFAULT_SPEED = LENGTH(150) };

/* What happens on each tick that the body touches it, until it is spent. */
typedef enum {
    TOUCH_NONE,
    TOUCH_TREASURE,
    TOUCH_EGG,
    TOUCH_SHIELD,
    TOUCH_KEY,
    TOUCH_CHECKPOINT,
    TOUCH_EXIT,
    TOUCH_MINE,
    TOUCH_ENEMY,
    TOUCH_SLIME,
    TOUCH_STING,
    TOUCH_INVERT,
} TouchEffect;

/* What the action button does while the body touches it. */
typedef enum { USE_NONE, USE_BOARD, USE_TAKE, USE_LOLLIPOP, USE_POTION, USE_FLIP } Use;

/* Where its box lies in its cell, under the original's contacts. */
typedef enum { LIES_BOTTOM, LIES_MIDDLE, LIES_TOP } Lie;

typedef enum { MOVER_NONE, MOVER_CRATE, MOVER_MINE, MOVER_DYNAMITE, MOVER_KIND_COUNT } MoverKind;

typedef enum { WEAPON_NONE, WEAPON_CANNON, WEAPON_DROP } Weapon;

/* What a team may need to finish comes back after a blast. */
typedef enum { BLAST_SPARES, BLAST_DESTROYS, BLAST_RESTOCKS } BlastEffect;

typedef struct ObjectRule {
    const char *name; /* In world files, in JSON, and of its sprite. */
    TouchEffect touch;
    Use use;
    Form form; /* That boarding it gives. */
    Lie lie;
    Weapon weapon;
    BlastEffect blast;
    MoverKind mover;
    int32_t belt;        /* Units a tick that it moves a rider along its yaw. */
    int32_t speed;       /* Units a second, where the world gives none. 0 is DEFAULT_SPEED. */
    int32_t rest;        /* Ticks at each end, where the world gives none. */
    bool dangerous;      /* Touches within the profile's danger radius, not CONTACT_RADIUS. */
    bool pops;           /* A balloon, and does it no other harm. */
    bool deck;           /* Can be stood on. */
    bool fixed;          /* Cannot have a route. */
    uint8_t original_id; /* Speedy Blupi's number for it, or 0. */
} ObjectRule;

extern const ObjectRule OBJECT_RULES[OBJECT_KIND_COUNT];

/* Whether it ends a run, as a gold key does too. */
static inline bool object_is_exit(const Object *object)
{
    return OBJECT_RULES[object->kind].touch == TOUCH_EXIT;
}

/* Whether play depends on its yaw: it carries, fires or turns a player that way. */
static inline bool object_yaw_acts(const ObjectRule *rule)
{
    return rule->belt != 0 || rule->weapon == WEAPON_CANNON || rule->touch == TOUCH_CHECKPOINT;
}
