#include "server/game/itinerary.h"

#include "server/campaign/portal_status.h"

static OpenPlaces open_now(const Itinerary *itinerary)
{
    const CampaignMap *map = itinerary->rotation->campaign;
    return map ? open_places(map, itinerary->won) : (OpenPlaces){ { false } };
}

static bool allows(const Itinerary *itinerary, const OpenPlaces *open, uint32_t world,
                   Error *why_not)
{
    const CampaignPlace *place = rotation_place(itinerary->rotation, world);
    if (!place || world == itinerary->at) {
        return true;
    }
    if (!itinerary->roaming && !open->has[world]) {
        return FAIL(why_not, "%s is not open yet.", place->facts.title);
    }
    return place->facts.players == 1 || place->facts.players <= itinerary->team ||
           FAIL(why_not, "%s needs %u players.", place->facts.title, place->facts.players);
}

bool itinerary_allows(const Itinerary *itinerary, uint32_t world, Error *why_not)
{
    const OpenPlaces open = open_now(itinerary);
    return allows(itinerary, &open, world, why_not);
}

uint32_t itinerary_next(const Itinerary *itinerary)
{
    const Rotation *rotation = itinerary->rotation;
    const OpenPlaces open = open_now(itinerary);
    for (uint32_t step = 1; step < rotation->count; step++) {
        const uint32_t world = (itinerary->at + step) % rotation->count;
        Error why_not;
        const CampaignPlace *place = rotation_place(rotation, world);
        const bool in_order = !rotation->campaign || (place && !place_is_hub(place));
        if (in_order && allows(itinerary, &open, world, &why_not)) {
            return world;
        }
    }
    return itinerary->at;
}

uint32_t itinerary_way_back(const Itinerary *itinerary)
{
    const CampaignPlace *place = rotation_place(itinerary->rotation, itinerary->at);
    if (!place) {
        return itinerary->rotation->campaign ? FIRST_HUB : NO_PLACE;
    }
    /* Several hubs may lead to one world. */
    const CampaignPlace *last = rotation_place(itinerary->rotation, itinerary->last_hub);
    return !place_is_hub(place) && last && hub_link_to(last, place->key) ? itinerary->last_hub
                                                                         : place->hub;
}

uint32_t itinerary_after(const Itinerary *itinerary, const Round *round)
{
    const Rotation *rotation = itinerary->rotation;
    if (!rotation->campaign) {
        return itinerary_next(itinerary);
    }
    /* A world that the host picked for a race, or brought along, stays until they vote. */
    const CampaignPlace *place = rotation_place(rotation, itinerary->at);
    if (!place || place_is_hub(place) || (itinerary->roaming && round->stage.mode == MODE_RACE)) {
        return itinerary->at;
    }
    const bool done = place->ends_its_hub && round->outcome == OUTCOME_FINISHED;
    return done ? FIRST_HUB : itinerary_way_back(itinerary);
}
