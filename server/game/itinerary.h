/* Where a game may go from where it is. Without a campaign, the rotation simply goes round. */
#pragma once
#include "server/campaign/achievements.h"
#include "server/game/rotation.h"

/* Here and below, a world or a hub is given by its place in the rotation. */
typedef struct Itinerary {
    const Rotation *rotation;
    const Achievements *won;
    uint32_t at;
    uint32_t last_hub; /* Or NO_PLACE. */
    uint32_t team;     /* How many would go. */
    bool roaming;      /* The host picked a world to start in, and no hub has been seen since. */
} Itinerary;

/* Whether players may choose it. Nothing is locked to those who are roaming. */
bool itinerary_allows(const Itinerary *itinerary, uint32_t world, Error *why_not);
/* The next world in order that they may. It is `at` if there is no other. */
uint32_t itinerary_next(const Itinerary *itinerary);
/* The hub to go back to, or NO_PLACE. */
uint32_t itinerary_way_back(const Itinerary *itinerary);
/* What follows a round's results. */
uint32_t itinerary_after(const Itinerary *itinerary, const Round *round);
