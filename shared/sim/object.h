/* Objects as a world defines them. They never change: where one is follows from the world clock,
 * unless it is a mover, and whether it is still there from the round's progress. */
#pragma once
#include "shared/sim/units.h"

enum {
    MAX_OBJECTS = 4096,
    MAX_LEG_TICKS = 3600 * TICKS_PER_SECOND,
    CONTACT_RADIUS = LENGTH(85),
    CONVEYOR_SPEED = 5 * BLOCK / 8 / TICKS_PER_SECOND, /* Units a tick: 0.625 blocks a second. */
};

/* The order is part of the protocol: add new kinds at the end. */
typedef enum {
    OBJECT_TREASURE,
    OBJECT_EGG,
    OBJECT_SHIELD,
    OBJECT_KEY_RED,
    OBJECT_KEY_GREEN,
    OBJECT_KEY_BLUE,
    OBJECT_CHECKPOINT,
    OBJECT_EXIT,
    OBJECT_GOLD_KEY,
    OBJECT_LIFT,
    OBJECT_CONVEYOR,
    OBJECT_MINE,
    OBJECT_HANGING_MINE,
    OBJECT_MOVING_MINE,
    OBJECT_BULLDOZER,
    OBJECT_BIRD,
    OBJECT_FISH,
    OBJECT_SLIME,
    OBJECT_HELICOPTER,
    OBJECT_HOVERCRAFT,
    OBJECT_JEEP,
    OBJECT_SKATEBOARD,
    OBJECT_CRATE,
    OBJECT_DYNAMITE,
    OBJECT_LOLLIPOP,
    OBJECT_POTION,
    OBJECT_INVERTER,
    OBJECT_WASP,
    OBJECT_HOMING_MINE,
    OBJECT_ENEMY_TANK,
    OBJECT_ENEMY_HELICOPTER,
    OBJECT_PORTAL,
    OBJECT_PLATE,
    OBJECT_LEVER,
    OBJECT_KIND_COUNT,
} ObjectKind;

/* A loop of four legs, in ticks: rest at `from`, go to `to`, rest there, come back. */
typedef struct Route {
    Vec3 from; /* The object's centre. */
    Vec3 to;
    int32_t first_rest;
    int32_t out; /* 0, like `back`, for an object that stays at `from`. */
    int32_t second_rest;
    int32_t back;
    int32_t head_start; /* How far into the loop it is at tick 0. */
} Route;

typedef struct Object {
    ObjectKind kind;
    Route route;
    int32_t yaw; /* The way a conveyor carries, a tank with no route fires, and a player faces at a
                    checkpoint. */
    uint16_t wire; /* Its place among the wiring's plates, levers or lifts plus 1, or 0. */
} Object;

typedef enum { LEG_FIRST_REST, LEG_OUT, LEG_SECOND_REST, LEG_BACK } Leg;

/* The ticks to go from one point to another at `speed` units a second, rounded up. */
int64_t route_trip_ticks(Vec3 from, Vec3 to, int32_t speed);

/* The ticks of one whole loop. */
static inline int32_t route_period(const Route *route)
{
    return route->first_rest + route->out + route->second_rest + route->back;
}

Leg route_leg(const Route *route, int32_t clock);
bool route_is_resting(const Route *route, int32_t clock);
Vec3 route_position(const Route *route, int32_t clock);
