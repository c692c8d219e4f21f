/* What there is to show at one instant: all that the renderer and the HUD know of the game.
 * Everything in a scene is borrowed from its session, until that is next updated. */
#pragma once
#include <string.h>

#include "client/session/build_scene.h"
#include "shared/protocol/campaign_status.h"
#include "shared/protocol/gesture.h"
#include "shared/protocol/news.h"
#include "shared/protocol/poll.h"
#include "shared/protocol/standing.h"
#include "shared/sim/mover_position.h"
#include "shared/sim/round.h"

typedef struct Document Document;

/* A player as drawn: between ticks, and so in floats. */
typedef struct Figure {
    const char *name;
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
    uint16_t id;   /* Stays the same while they are connected. */
    uint8_t warps; /* Changes when they jump to a new place, which a camera should cut to. */
    bool offers_boost;
    Appearance appearance;
    Emote emote;
    float emote_age; /* Seconds, below EMOTE_SECONDS. */
    float faded;     /* From 0 to 1, which is unseen. See Scene.afterimages. */
} Figure;

/* In blocks. */
typedef struct Place {
    float at[AXIS_COUNT];
} Place;

typedef struct ChatLine {
    char name[NAME_BYTES]; /* Empty when the server itself speaks. */
    uint16_t speaker;      /* Otherwise, the id of their figure. */
    Appearance appearance; /* And their looks. */
    char text[CHAT_BYTES];
    int64_t time; /* When it arrived, in nanoseconds on the session's clock. */
} ChatLine;

/* Someone who is spoken of, and need not be in sight. */
typedef struct Mention {
    uint16_t id;
    char name[NAME_BYTES];
    Appearance appearance;
} Mention;

typedef struct Ping {
    Mention by;
    float position[AXIS_COUNT]; /* In blocks. */
    float age;                  /* Seconds, below PING_SECONDS. */
} Ping;

/* A NewsItem, as it is shown. */
typedef struct NewsLine {
    NewsKind kind;
    Mention player;
    Mention other;
    int32_t value;
    float age; /* Seconds. */
} NewsLine;

/* Our time at the latest checkpoint of a run, or at its exit, beside the ghosts' times there. */
typedef struct Split {
    uint32_t number; /* How many checkpoints the run has reached. */
    bool at_exit;
    int32_t time;     /* Ticks. */
    int32_t own_best; /* 0 if there is no such run, or it did not come this way. */
    int32_t record;   /* The same. */
    float age;        /* Seconds. */
} Split;

enum { MAX_MARKERS = 16 };

typedef struct Scene {
    const Stage *stage;
    uint32_t world_serial; /* Changes when stage->world does. */

    /* The world at the predicted tick. The instant shown is `fraction` of the way from the tick
     * before to that one, so a lift is drawn between its places at clock - 1 and at clock. */
    Moment moment;
    float fraction;
    /* Where each mover is drawn, and then each lift that needs signals, or NULL. See
     * scene_object_position. */
    const Place *movers;

    const Player *player; /* As predicted: lives, breath, the countdown in `hold`, and so on. */
    /* The server has yet to say that play goes on with our player's status as it is. Going out
     * or finishing may end the round, or come too late for it. */
    bool provisional;
    Figure me;
    const Figure *others;
    uint32_t other_count;
    /* One of `others` who turns out to be far from where they were drawn fades in at the new place.
     * Meanwhile a figure with their id fades out at the old one. */
    uint32_t afterimage_count;
    const Figure *afterimages;
    uint32_t marker_count;
    /* In co-op: the nearest of `others`, however far away, nearest first. */
    const Figure *markers[MAX_MARKERS];

    /* Whom the camera should follow, if not ourselves: a copy of `me` for a spectator, or one of
     * `others` while we are an egg or have finished. A spectator with nobody to follow has NULL,
     * and a `me` that stands at the spawn and is not to be drawn. */
    const Figure *followed;
    uint16_t own_id; /* That of `me`, unless we are spectating. */
    /* We have no body. `player`, `me` and the moment are then those of whoever we follow. */
    bool spectating;

    RoundPhase phase;
    Outcome outcome;
    int32_t ticks_left; /* Of play, or of the results. Unknown while there are no standings. */
    const Standing *standings; /* Best first. A large server sends the first few, and ours. */
    uint32_t standing_count;
    uint32_t player_count; /* With the spectators. */
    uint32_t spectator_count;

    uint32_t leader_count;
    const Leader *leaders; /* The server's best times, best first. */
    const Figure *ghost;   /* In a race: the record run, at our own clock. NULL if there is none. */
    const Figure *own_ghost; /* The same for our own best, unless that is the record. */
    const Placing *placings; /* In a race: the first few of the runs under way, and that of `me`. */
    uint32_t placing_count;
    uint32_t runner_count; /* How many runs are under way. */
    const Split *split;    /* NULL until this run has one. */

    const Ping *pings; /* One for each player at most, and ours among them. */
    uint32_t ping_count;
    uint32_t news_count;
    const NewsLine *news; /* The latest few of this round, oldest first. */

    const ChatLine *chat; /* The latest few, oldest first. */
    uint32_t chat_count;
    const Poll *poll; /* The vote under way, or NULL. */
    /* NULL unless the server plays one. Each portal's object is a portal of this world. */
    const CampaignStatus *campaign;

    /* Both NULL outside build mode. The stage's world is the document's, and we are a spectator
     * with nobody to follow, except in a test. */
    const Document *document;
    const BuildScene *building;
} Scene;

static inline bool scene_is_in_hub(const Scene *scene)
{
    return scene->campaign && campaign_is_in_hub(scene->campaign);
}

static inline float age_in_seconds(Nanos time, Nanos now)
{
    return now > time ? (float)(now - time) / (float)SECOND : 0;
}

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
    } else if (scene->movers && wiring_lift(&world->wiring, &world->objects[object])) {
        place = scene->movers[world->movers.count + world->objects[object].wire - 1];
    } else {
        Moment before = scene->moment;
        before.clock--;
        position_add_between(place.at, object_position(&before, object),
                             object_position(&scene->moment, object), scene->fraction);
    }
    memcpy(position, place.at, sizeof place.at);
}
