/* What happened to a player on one tick. The simulation only reports these; sound and effects come
 * from whoever reads them. */
#pragma once
#include <stdint.h>

typedef enum {
    EVENT_JUMP,
    EVENT_LAND,
    EVENT_HIT,
    EVENT_FALL,
    EVENT_PICKUP, /* Beside the event of what was picked up. */
    EVENT_TREASURE,
    EVENT_EGG,
    EVENT_SHIELD,
    EVENT_KEY,
    EVENT_CHECKPOINT,
    EVENT_EXIT,
    EVENT_STOMP,
    EVENT_SPRING,
    EVENT_SPLASH,
    EVENT_LOW_BREATH,
    EVENT_SWITCH,
    EVENT_DOOR,
    EVENT_CRUMBLE,
    EVENT_FLATTEN,
    EVENT_TELEPORT,
    EVENT_RESPAWN,
    EVENT_OUT,
    EVENT_RESTART,
    EVENT_BOARD,
    EVENT_LEAVE,
    EVENT_WRECK,
    EVENT_RAM,
    EVENT_GRAB,
    EVENT_DYNAMITE,
    EVENT_FUSE,
    EVENT_LOLLIPOP,
    EVENT_POTION,
    EVENT_INVERTER,
    EVENT_POWER_LOW,
    EVENT_STING,
    EVENT_POP,
    EVENT_BOOST, /* Of the one who is thrown up. */
    EVENT_HATCH, /* Of the one who was an egg, beside EVENT_RESPAWN. */
    EVENT_LEVER,
    EVENT_PLATE,
    EVENT_COUNT,
} Event;

/* A bit for each Event. */
typedef uint64_t Events;

#define EVENT_BIT(event) ((Events)1 << (event))
/* Those that cost a life. */
#define DEATH_EVENTS (EVENT_BIT(EVENT_HIT) | EVENT_BIT(EVENT_FALL))

extern const char *const EVENT_NAMES[EVENT_COUNT];

enum { TALLY_BITS = 4, EVENTS_PER_WORD = 32 / TALLY_BITS, TALLY_WORDS = 5 };

/* A sequence number for each kind of event, which wraps around. It is part of a player's state, so
 * a client learns of events that it did not predict. No rule reads it. */
typedef struct EventTally {
    uint32_t words[TALLY_WORDS];
} EventTally;

void event_tally_add(EventTally *tally, Events events);
/* The events of which `tally` is ahead. One that it is behind in has been taken back. */
Events event_tally_news(const EventTally *tally, const EventTally *known);
