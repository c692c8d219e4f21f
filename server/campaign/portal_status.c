#include "server/campaign/portal_status.h"

#include <stdio.h>
#include <string.h>

#include "server/campaign/original_campaign.h"
#include "shared/base/unicode_text.h"

enum { NAMED_IN_NOTE = 3 };

bool portal_is_locked(const Portal *portal, const Achievements *won)
{
    for (uint32_t i = 0; i < portal->after_count; i++) {
        if (!achievements_has_won(won, portal->after[i])) {
            return true;
        }
    }
    return false;
}

PortalState link_state(const HubLink *link, const Achievements *won)
{
    if (link->place == NO_PLACE) {
        return PORTAL_MISSING;
    }
    return portal_is_locked(&link->portal, won) ? PORTAL_LOCKED : PORTAL_OPEN;
}

OpenPlaces open_places(const CampaignMap *map, const Achievements *won)
{
    OpenPlaces open = { .has[FIRST_HUB] = true };
    uint32_t queue[MAX_CAMPAIGN_PLACES] = { FIRST_HUB };
    for (uint32_t next = 0, count = 1; next < count; next++) {
        const CampaignPlace *place = &map->places[queue[next]];
        for (uint32_t i = 0; i < place->link_count; i++) {
            const HubLink *link = &place->links[i];
            if (link_state(link, won) == PORTAL_OPEN && !open.has[link->place]) {
                open.has[link->place] = true;
                queue[count++] = link->place;
            }
        }
    }
    return open;
}

PortalStatus status_of_world(const PortalStatus *facts, const Achievements *won)
{
    const Achievement achievement = achievements_of(won, facts->key);
    PortalStatus status = *facts;
    status.medals = achievement.medals & facts->offered;
    status.best_time = achievement.best_time;
    return status;
}

/* What a portal can show of a world that could not be loaded. */
static PortalStatus facts_of_absent(const CampaignMap *map, const char *key)
{
    PortalStatus facts = { .players = 1 };
    snprintf(facts.key, sizeof facts.key, "%s", key);
    snprintf(facts.title, sizeof facts.title, "%s", key);
    if (map->original) {
        original_entitle(facts.title);
    }
    return facts;
}

/* As in "Win A, B (missing) and 4 more first". */
static Error note_of_lock(const CampaignMap *map, const Portal *portal, const Achievements *won)
{
    const char *wanted[MAX_PORTAL_AFTER];
    uint32_t count = 0;
    for (uint32_t i = 0; i < portal->after_count; i++) {
        if (!achievements_has_won(won, portal->after[i])) {
            wanted[count++] = portal->after[i];
        }
    }
    const uint32_t named = count <= NAMED_IN_NOTE ? count : NAMED_IN_NOTE - 1;
    Error note = { "Win" };
    for (uint32_t i = 0; i < named; i++) {
        const uint32_t place = campaign_map_find(map, wanted[i]);
        const char *joint = i + 1 == count ? " and" : ",";
        const PortalStatus facts =
            place == NO_PLACE ? facts_of_absent(map, wanted[i]) : map->places[place].facts;
        error_set(&note, "%s%s %s%s", note.text, i == 0 ? "" : joint, facts.title,
                  place == NO_PLACE ? " (missing)" : "");
    }
    if (named < count) {
        error_set(&note, "%s and %u more", note.text, count - named);
    }
    error_set(&note, "%s first", note.text);
    return note;
}

PortalStatus status_of_link(const CampaignMap *map, const HubLink *link, const Achievements *won)
{
    PortalStatus status;
    if (link->place == NO_PLACE) {
        status = facts_of_absent(map, link->portal.leads);
        snprintf(status.note, sizeof status.note, "%s", link->absence);
    } else {
        status = status_of_world(&map->places[link->place].facts, won);
    }
    status.object = (uint16_t)link->portal.object;
    status.state = link_state(link, won);
    if (status.state == PORTAL_LOCKED) {
        text_clean_string(status.note, sizeof status.note,
                          note_of_lock(map, &link->portal, won).text);
    } else if (status.players > 1) {
        snprintf(status.note, sizeof status.note, "Needs %u players", status.players);
    }
    return status;
}

CampaignTotals campaign_totals(const CampaignMap *map, const Achievements *won)
{
    CampaignTotals totals = { .completed = won->completed };
    for (uint32_t i = 0; i < map->count; i++) {
        const PortalStatus world = status_of_world(&map->places[i].facts, won);
        totals.worlds += (uint16_t)medals_count(world.offered & 1U << MEDAL_FINISH);
        totals.won += (uint16_t)medals_count(world.medals & 1U << MEDAL_FINISH);
        totals.medals_offered += (uint16_t)medals_count(world.offered);
        totals.medals += (uint16_t)medals_count(world.medals);
    }
    return totals;
}

void campaign_warn_of_sealed(const CampaignMap *map, const Log *log)
{
    Achievements won = { .count = 0 };
    OpenPlaces open;
    for (bool more = true; more;) {
        more = false;
        open = open_places(map, &won);
        for (uint32_t i = 0; i < map->count; i++) {
            Achievement win = { .medals = 1U << MEDAL_FINISH };
            memcpy(win.key, map->places[i].key, sizeof win.key);
            more |= !place_is_hub(&map->places[i]) && open.has[i] && achievements_add(&won, &win);
        }
    }
    for (uint32_t i = FIRST_HUB + 1; i < map->count; i++) {
        const CampaignPlace *place = &map->places[i];
        const HubLink *link = hub_link_to(&map->places[place->hub], place->key);
        if (!open.has[i] && link_state(link, &won) == PORTAL_LOCKED) {
            log_write(log, LOG_WARNING, "%s can never open: its portal says \"%s\"", place->key,
                      note_of_lock(map, &link->portal, &won).text);
        }
    }
    achievements_free(&won);
}
