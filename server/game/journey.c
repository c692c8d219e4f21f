#include "server/game/journey.h"

#include <string.h>

#include "server/campaign/hub_world.h"
#include "server/campaign/portal_status.h"

enum { LOOK_TICKS = 6 }; /* Between looks at who is where. */

static const CampaignMap *map_of(const Journey *journey)
{
    return journey->config->rotation->campaign;
}

static const CampaignPlace *place_here(const Journey *journey)
{
    return rotation_place(journey->config->rotation, journey->at);
}

/* A host can play a world that is still locked, but the campaign takes no notice of that. */
static bool is_practice(const Journey *journey)
{
    return place_here(journey) &&
           !open_places(map_of(journey), &journey->campaign.won).has[journey->at];
}

/* With those who are still loading the world, and without those who only watch. */
static uint32_t count_team(const Journey *journey)
{
    uint32_t count = 0;
    FOR_EACH_MEMBER (member, journey->messenger->members) {
        count += member->presence == MEMBER_CONNECTED && !member->spectating;
    }
    return count;
}

Itinerary journey_itinerary(const Journey *journey)
{
    return (Itinerary){ journey->config->rotation, &journey->campaign.won, journey->at,
                        journey->last_hub,         count_team(journey),    journey->roaming };
}

/* Brings the status up to date with what has been won, and has it sent. */
static void publish(Journey *journey)
{
    const CampaignMap *map = map_of(journey);
    const Achievements *won = &journey->campaign.won;
    const CampaignPlace *place = place_here(journey);
    const RotationEntry *entry = &journey->config->rotation->entries[journey->at];
    CampaignStatus *status = &journey->feed.status;
    status->totals = campaign_totals(map, won);
    memcpy(status->notice, journey->campaign.notice, sizeof status->notice);
    status->has_way_back = !place || place->hub != NO_PLACE;
    status->here =
        place ? status_of_world(&place->facts, won) : facts_of_world(entry->key, entry->world);
    status->here.offered = place && !is_practice(journey) ? status->here.offered : 0;
    if (journey->short_handed) {
        snprintf(status->here.note, sizeof status->here.note,
                 "This world needs %u players: wait for more, or go back to the hub",
                 status->here.players);
    }
    status->portal_count = place ? place->link_count : 0;
    for (uint32_t i = 0; i < status->portal_count; i++) {
        status->portals[i] = status_of_link(map, &place->links[i], won);
    }
    campaign_feed_publish(&journey->feed);
}

void journey_follow_config(Journey *journey, uint32_t at)
{
    journey->at = at;
    journey->last_hub = NO_PLACE;
    const bool changed = campaign_keeper_follow(&journey->campaign, journey->config);
    journey->ending_is_due &= !changed;
    if (!changed && map_of(journey) && !journey->hub) {
        publish(journey);
    }
}

void journey_begin(Journey *journey)
{
    journey->at = journey->config->rotation->first;
    journey->roaming = true;
}

static void drop_hub(Journey *journey)
{
    world_destroy(journey->hub);
    journey->hub = NULL;
    buffer_free(&journey->packed_hub.bytes);
}

void journey_close(Journey *journey)
{
    drop_hub(journey);
    campaign_keeper_close(&journey->campaign, &journey->config->log);
    buffer_free(&journey->feed.packed);
}

/* The key of the hub's portal that leads toward where the team is, or NULL. */
static const char *portal_toward_here(const Journey *journey, const CampaignPlace *hub)
{
    const Rotation *rotation = journey->config->rotation;
    for (const CampaignPlace *at = place_here(journey); at && at != hub;
         at = rotation_place(rotation, at->hub)) {
        if (hub_link_to(hub, at->key)) {
            return at->key;
        }
    }
    return NULL;
}

/* A hub is always walked together, and as it was built. */
static RoundPlan visit_hub(Journey *journey, uint32_t index)
{
    const Rotation *rotation = journey->config->rotation;
    const CampaignPlace *hub = rotation_place(rotation, index);
    journey->hub = hub_bake(hub, rotation->entries[index].world, &journey->campaign.won,
                            portal_toward_here(journey, hub));
    journey->packed_hub = world_pack(journey->hub);
    journey->feed.status.state = journey->ending_is_due ? CAMPAIGN_ENDING : CAMPAIGN_IN_HUB;
    journey->last_hub = index;
    journey->roaming = journey->ending_is_due = false;
    return (RoundPlan){ journey->hub, MODE_COOP, PROFILE_OF_WORLD, NO_TIME_LIMIT };
}

RoundPlan journey_arrive(Journey *journey, uint32_t world, RoundId round)
{
    const ServerConfig *config = journey->config;
    RoundPlan plan = { config->rotation->entries[world].world, config->mode, config->movement,
                       config->time_limit };
    drop_hub(journey);
    journey->feed.status = (CampaignStatus){ .state = CAMPAIGN_NONE, .round = round };
    if (rotation_is_hub(config->rotation, world)) {
        plan = visit_hub(journey, world);
    } else if (map_of(journey)) {
        /* Racers cannot help each other, and only its time limit ends a race. */
        plan.mode = plan.world->players > 1 ? MODE_COOP : plan.mode;
        if (plan.mode == MODE_COOP && plan.time_limit == 0) {
            plan.time_limit = NO_TIME_LIMIT;
        }
        journey->feed.status.state = CAMPAIGN_IN_WORLD;
    }
    journey->at = world;
    journey->short_handed = false;
    if (map_of(journey)) {
        journey->readiness = (Readiness){ .ticks_left = 0 };
        memset(&journey->judge, 0, sizeof journey->judge);
        publish(journey);
    }
    return plan;
}

static bool is_last_win(const Journey *journey, const CampaignPlace *place)
{
    const CampaignMap *map = map_of(journey);
    if (map->finale[0] != '\0') {
        return strcmp(map->finale, place->key) == 0;
    }
    for (const CampaignPlace *other = map->places; other < map->places + map->count; other++) {
        if (!place_is_hub(other) && other->facts.players <= place->facts.players &&
            !achievements_has_won(&journey->campaign.won, other->key)) {
            return false;
        }
    }
    return !journey->campaign.won.completed;
}

static void announce_opened(Journey *journey, const OpenPlaces *before)
{
    const CampaignMap *map = map_of(journey);
    const OpenPlaces now = open_places(map, &journey->campaign.won);
    for (uint32_t i = 0; i < map->count; i++) {
        if (now.has[i] && !before->has[i]) {
            tell(journey->messenger, NULL, "%s is now open.", map->places[i].facts.title);
        }
    }
}

/* On the very tick, as the rest of the team may take a minute more. */
static void win(Journey *journey, const CampaignPlace *place, Achievement earned)
{
    Achievements *won = &journey->campaign.won;
    CampaignStatus *status = &journey->feed.status;
    status->earned |= earned.medals;
    status->newly_earned |= (Medals)(earned.medals & ~achievements_of(won, place->key).medals);
    memcpy(earned.key, place->key, sizeof earned.key);
    const OpenPlaces before = open_places(map_of(journey), won);
    const bool was_completed = won->completed;
    const bool better = achievements_add(won, &earned);
    const bool last = is_last_win(journey, place);
    won->completed |= last;
    journey->ending_is_due |= last;
    if (better || won->completed != was_completed) {
        won->world_total = campaign_totals(map_of(journey), won).worlds;
        campaign_keeper_save(&journey->campaign);
        log_news(journey->messenger, "%s is won, with %u of %u medals",
                 journey->round->stage.world->name,
                 medals_count(achievements_of(won, place->key).medals),
                 medals_count(place->facts.offered));
        announce_opened(journey, &before);
    }
    if (last) {
        log_news(journey->messenger, "the campaign is complete");
    }
    publish(journey);
}

static void tell_of_practice(Journey *journey)
{
    tell(journey->messenger, NULL, "This is practice: %s is still locked, so it earns no medal.",
         place_here(journey)->facts.title);
}

static void check_team(Journey *journey)
{
    const uint32_t needed = journey->round->stage.world->players;
    const bool short_handed =
        needed > 1 && journey->round->outcome == OUTCOME_UNDECIDED && count_team(journey) < needed;
    if (short_handed == journey->short_handed) {
        return;
    }
    journey->short_handed = short_handed;
    if (map_of(journey)) {
        publish(journey);
    }
    if (short_handed) {
        tell(journey->messenger, NULL, "This world needs %u players%s.", needed,
             map_of(journey) ? ": wait for more, or /vote hub" : "");
    }
}

static uint32_t watch_portals(Journey *journey)
{
    CampaignStatus *status = &journey->feed.status;
    if (status->state == CAMPAIGN_ENDING && journey->round->clock >= ENDING_TICKS) {
        status->state = CAMPAIGN_IN_HUB;
        publish(journey);
    }
    Readiness *readiness = &journey->readiness;
    const bool sets_out = readiness_update(readiness, journey->round, status->portals, LOOK_TICKS);
    campaign_feed_set_gathering(&journey->feed, &readiness->gathering);
    return sets_out ? place_here(journey)->links[readiness->gathering.portal].place : NO_PLACE;
}

uint32_t journey_step(Journey *journey)
{
    const Round *round = journey->round;
    if (round->phase == ROUND_WAITING) {
        return NO_PLACE;
    }
    const bool looks = round->clock % LOOK_TICKS == 0;
    if (journey->hub) {
        return looks ? watch_portals(journey) : NO_PLACE;
    }
    Achievement earned;
    const CampaignPlace *place = place_here(journey);
    const bool finished = place && medals_judge(&journey->judge, round, &earned);
    if ((finished || round->clock == 1) && is_practice(journey)) {
        tell_of_practice(journey);
    } else if (finished) {
        win(journey, place, earned);
    }
    if (looks) {
        check_team(journey);
    }
    return NO_PLACE;
}

void journey_poll(Journey *journey)
{
    if (campaign_keeper_poll(&journey->campaign, journey->config, journey->messenger)) {
        publish(journey);
    }
}
