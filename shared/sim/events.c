#include "shared/sim/events.h"

#include <assert.h>

const char *const EVENT_NAMES[EVENT_COUNT] = {
    [EVENT_JUMP] = "jump",
    [EVENT_LAND] = "land",
    [EVENT_HIT] = "hit",
    [EVENT_FALL] = "fall",
    [EVENT_PICKUP] = "pickup",
    [EVENT_TREASURE] = "treasure",
    [EVENT_EGG] = "egg",
    [EVENT_SHIELD] = "shield",
    [EVENT_KEY] = "key",
    [EVENT_CHECKPOINT] = "checkpoint",
    [EVENT_EXIT] = "exit",
    [EVENT_STOMP] = "stomp",
    [EVENT_SPRING] = "spring",
    [EVENT_SPLASH] = "splash",
    [EVENT_LOW_BREATH] = "low-breath",
    [EVENT_SWITCH] = "switch",
    [EVENT_DOOR] = "door",
    [EVENT_CRUMBLE] = "crumble",
    [EVENT_FLATTEN] = "flatten",
    [EVENT_TELEPORT] = "teleport",
    [EVENT_RESPAWN] = "respawn",
    [EVENT_OUT] = "out",
    [EVENT_RESTART] = "restart",
    [EVENT_BOARD] = "board",
    [EVENT_LEAVE] = "leave",
    [EVENT_WRECK] = "wreck",
    [EVENT_RAM] = "ram",
    [EVENT_GRAB] = "grab",
    [EVENT_DYNAMITE] = "dynamite",
    [EVENT_FUSE] = "fuse",
    [EVENT_LOLLIPOP] = "lollipop",
    [EVENT_POTION] = "potion",
    [EVENT_INVERTER] = "inverter",
    [EVENT_POWER_LOW] = "power-low",
    [EVENT_STING] = "sting",
    [EVENT_POP] = "pop",
    [EVENT_BOOST] = "boost",
    [EVENT_HATCH] = "hatch",
    [EVENT_LEVER] = "lever",
    [EVENT_PLATE] = "plate",
};

enum { TALLY_MASK = (1 << TALLY_BITS) - 1 };

static_assert(EVENT_COUNT <= TALLY_WORDS * EVENTS_PER_WORD, "a tally counts every event");
static_assert(EVENT_COUNT <= 8 * sizeof(Events), "and each has a bit");

static uint32_t shift_of(uint32_t event)
{
    return event % EVENTS_PER_WORD * TALLY_BITS;
}

static uint32_t count_of(const EventTally *tally, uint32_t event)
{
    return tally->words[event / EVENTS_PER_WORD] >> shift_of(event) & TALLY_MASK;
}

void event_tally_add(EventTally *tally, Events events)
{
    for (; events != 0; events &= events - 1) {
        const uint32_t event = (uint32_t)__builtin_ctzll(events);
        const uint32_t count = count_of(tally, event);
        tally->words[event / EVENTS_PER_WORD] ^= ((count ^ (count + 1)) & TALLY_MASK)
                                                 << shift_of(event);
    }
}

Events event_tally_news(const EventTally *tally, const EventTally *known)
{
    Events news = 0;
    for (uint32_t event = 0; event < EVENT_COUNT; event++) {
        const uint32_t lead = (count_of(tally, event) - count_of(known, event)) & TALLY_MASK;
        news |= lead > 0 && lead <= TALLY_MASK / 2 ? EVENT_BIT(event) : 0;
    }
    return news;
}
