/* What there is to show at one instant: all that the renderer and the HUD know of the game.
 * Everything in a scene is borrowed from its session, until that is next updated. */
#pragma once
#include <string.h>

#include "shared/protocol/poll.h"
#include "shared/protocol/standing.h"
#include "shared/sim/mover_position.h"
#include "shared/sim/round.h"

/* A player as drawn: between ticks, and so in floats. */
typedef struct Figure {
    const char *name;
    uint16_t id;                /* Stays the same while they are connected. */
    float position[AXIS_COUNT]; /* The feet, in blocks. */
    float yaw;                  /* Degrees. */
    Action action;
    int32_t action_ticks;
    PlayerStatus status;
    bool blinked_out;
    bool shielded;
    bool has_dynamite;
    bool inverted;
    Form form;
    Power power;
    uint8_t warps; /* Changes when they jump to a new place, which a camera should cut to. */
} Figure;

/* In blocks. */
typedef struct Place {
    float at[AXIS_COUNT];
} Place;

typedef struct ChatLine {
    char name[NAME_BYTES]; /* Empty when the server itself speaks. */
    uint16_t speaker;      /* Otherwise, the id of their figure. */
    char text[CHAT_BYTES];
    int64_t time; /* When it arrived, in nanoseconds on the session's clock. */
} ChatLine;

typedef struct Scene {
    const Stage *stage;
    uint32_t world_serial; /* Changes when stage->world does. */

    /* The world at the predicted tick. The instant shown is `fraction` of the way from the tick
     * before to that one, so a lift is drawn between its places at clock - 1 and at clock. */
    Moment moment;
    float fraction;
    /* Where each of the world's movers is drawn, or NULL. See scene_object_position. */
    const Place *movers;

    const Player *player; /* As predicted: lives, breath, the countdown in `hold`, and so on. */
    /* The server has yet to say that play goes on with our player's status as it is. Going out
     * or finishing may end the round, or come too late for it. */
    bool provisional;
    Figure me;
    const Figure *others;
    uint32_t other_count;

    RoundPhase phase;
    Outcome outcome;
    int32_t ticks_left; /* Of play, or of the results. Unknown while there are no standings. */
    const Standing *standings; /* Best first. A large server sends the first few, and ours. */
    uint32_t standing_count;
    uint32_t player_count;

    const Leader *leaders; /* The server's best times, best first. */
    uint32_t leader_count;
    const Figure *ghost; /* In a race: the record run, at our own clock. NULL if there is none. */

    const ChatLine *chat; /* The latest few, oldest first. */
    uint32_t chat_count;
    const Poll *poll; /* The vote under way, or NULL. */
} Scene;

/* Adds, in blocks, the point `part` of the way from one to the other. */
static inline void position_add_between(float position[AXIS_COUNT], Vec3 from, Vec3 to, float part)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        position[axis] +=
            ((float)from.at[axis] + (float)(to.at[axis] - from.at[axis]) * part) / BLOCK;
    }
}

/* The centre of any object at the instant shown, in blocks. */
static inline void scene_object_position(const Scene *scene, uint32_t object,
                                         float position[AXIS_COUNT])
{
    const World *world = scene->moment.world;
    Place place = { { 0 } };
    if (scene->movers && OBJECT_RULES[world->objects[object].kind].mover != MOVER_NONE) {
        place = scene->movers[world->movers.by_object[object]];
    } else {
        Moment before = scene->moment;
        before.clock--;
        position_add_between(place.at, object_position(&before, object),
                             object_position(&scene->moment, object), scene->fraction);
    }
    memcpy(position, place.at, sizeof place.at);
}
