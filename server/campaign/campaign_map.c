#include "server/campaign/campaign_map.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/campaign/original_campaign.h"
#include "shared/base/ascii.h"
#include "shared/base/memory.h"
#include "shared/base/unicode_text.h"
#include "shared/formats/foreign_formats.h"
#include "shared/formats/shipped_worlds.h"
#include "shared/formats/world_file.h"

typedef struct Loader {
    CampaignMap *map;
    CampaignFolder folder;
} Loader;

static Error *new_warning(CampaignMap *map)
{
    map->warnings = memory_grow(map->warnings, map->warning_count, sizeof(Error));
    return &map->warnings[map->warning_count++];
}

uint32_t campaign_map_find(const CampaignMap *map, const char *key)
{
    for (uint32_t i = 0; i < map->count; i++) {
        if (ascii_same(map->places[i].key, key)) {
            return i;
        }
    }
    return NO_PLACE;
}

const HubLink *hub_link_to(const CampaignPlace *hub, const char *key)
{
    for (uint32_t i = 0; i < hub->link_count; i++) {
        if (ascii_same(hub->links[i].portal.leads, key)) {
            return &hub->links[i];
        }
    }
    return NULL;
}

PortalStatus facts_of_world(const char *key, const World *world)
{
    PortalStatus facts = { .sky = world->sky,
                           .backdrop = world->backdrop,
                           .players = (uint16_t)world->players,
                           .par = world->par };
    snprintf(facts.key, sizeof facts.key, "%s", key);
    snprintf(facts.title, sizeof facts.title, "%s", world->name);
    if (world->portal_count == 0) {
        facts.offered = world->par > 0 ? ALL_MEDALS : ALL_MEDALS & ~(1U << MEDAL_PAR);
    }
    return facts;
}

static void place_free(CampaignPlace *place)
{
    world_destroy(place->world);
    free(place->links);
    free(place->doors);
}

/* The original's levels all have the same few warnings, which would bury those that matter. */
static World *read_world(Loader *loader, const char *path, Error *error)
{
    Buffer file;
    if (!file_read_plain(path, MAX_FILE_BYTES, &file, error)) {
        return NULL;
    }
    Warnings warnings;
    World *world = world_parse(path, buffer_bytes(&file), &warnings, error);
    buffer_free(&file);
    for (uint32_t i = 0; world && !loader->map->original && i < warnings.count; i++) {
        error_set(new_warning(loader->map), "%s: %s", path, warnings.items[i]);
    }
    return world;
}

static bool read_place(Loader *loader, CampaignPlace *place, const char *path, Error *error)
{
    place->world = read_world(loader, path, error);
    if (!place->world) {
        return false;
    }
    if (loader->map->original && !original_adapt(place, error)) {
        return FAIL(error, "%s: %s", path, error->text);
    }
    const World *world = place->world;
    if (world->portal_count > MAX_HUB_PORTALS) {
        return FAIL(error,
                    "%s: a hub has at most %d portals, and this has %u: lead some to "
                    "another hub",
                    path, MAX_HUB_PORTALS, world->portal_count);
    }
    if (world->portal_count > 0 && world_has_exit(world)) {
        error_set(new_warning(loader->map), "%s: a hub's exit only starts it again", path);
    }
    place->facts = facts_of_world(place->key, world);
    if (loader->map->original) {
        original_entitle(place->facts.title);
    }
    place->links = memory_new(world->portal_count, sizeof(HubLink));
    for (; place->link_count < world->portal_count; place->link_count++) {
        place->links[place->link_count] =
            (HubLink){ world->portals[place->link_count], NO_PLACE, "" };
    }
    return true;
}

static bool add_place(Loader *loader, const char *key, uint32_t hub, const char *path, Error *error)
{
    CampaignMap *map = loader->map;
    if (map->count == MAX_CAMPAIGN_PLACES) {
        return FAIL(error, "%s: a campaign has at most %d worlds", path, MAX_CAMPAIGN_PLACES);
    }
    CampaignPlace place = { .hub = hub };
    snprintf(place.key, sizeof place.key, "%s", key);
    if (!read_place(loader, &place, path, error)) {
        place_free(&place);
        return false;
    }
    map->places = memory_grow(map->places, map->count, sizeof place);
    map->places[map->count++] = place;
    return true;
}

/* Guests are told the cause, but not where the host keeps its files. */
static void note_unreadable(HubLink *link, const char *path, const Error *cause)
{
    const char *start = strstr(cause->text, path);
    Error note;
    error_set(&note, "Cannot be read: %s", start ? start + (path_name(path) - path) : cause->text);
    text_clean_string(link->absence, sizeof link->absence, note.text);
}

/* How many portals it is from the first hub. */
static uint32_t depth_of(const CampaignMap *map, uint32_t place)
{
    uint32_t depth = 0;
    for (; place != FIRST_HUB; place = map->places[place].hub) {
        depth++;
    }
    return depth;
}

/* Returns whether it led to a new place. */
static bool follow(Loader *loader, uint32_t hub, HubLink *link)
{
    CampaignMap *map = loader->map;
    const char *key = link->portal.leads;
    Path path;
    Error cause;
    link->place = campaign_map_find(map, key);
    if (link->place != NO_PLACE) {
        if (depth_of(map, hub) + 1 < depth_of(map, link->place)) {
            map->places[link->place].hub = hub;
        }
        return false;
    }
    if (!campaign_folder_find(&loader->folder, key, &path)) {
        snprintf(link->absence, sizeof link->absence, "%s%s is missing from the campaign's folder",
                 key, loader->map->original ? ".txt" : ".world");
        error_set(new_warning(map), "%s, so its door stays shut", link->absence);
        return false;
    }
    if (!add_place(loader, key, hub, path.text, &cause)) {
        note_unreadable(link, path.text, &cause);
        error_set(new_warning(map), "%s, so its door stays shut", cause.text);
        return false;
    }
    link->place = map->count - 1;
    return true;
}

/* Depth first: each new place is explored before the rest of its hub. */
static void explore(Loader *loader)
{
    uint32_t followed[MAX_CAMPAIGN_PLACES] = { 0 };
    for (uint32_t at = FIRST_HUB; at != NO_PLACE;) {
        const CampaignPlace *place = &loader->map->places[at];
        if (followed[at] == place->link_count) {
            at = place->hub;
        } else if (follow(loader, at, &place->links[followed[at]++])) {
            at = loader->map->count - 1;
        }
    }
}

/* How many worlds must be won before this one, and before those, and so on. */
static uint32_t count_earlier(const CampaignMap *map, uint32_t last)
{
    bool seen[MAX_CAMPAIGN_PLACES] = { false };
    uint32_t queue[MAX_CAMPAIGN_PLACES + 1] = { last };
    uint32_t count = 1;
    uint32_t worlds = 0;
    for (uint32_t next = 0; next < count; next++) {
        const CampaignPlace *place = &map->places[queue[next]];
        if (place->hub == NO_PLACE) {
            continue;
        }
        const Portal *portal = &hub_link_to(&map->places[place->hub], place->key)->portal;
        for (uint32_t i = 0; i <= portal->after_count; i++) {
            const uint32_t earlier =
                i < portal->after_count ? campaign_map_find(map, portal->after[i]) : place->hub;
            if (earlier != NO_PLACE && !seen[earlier]) {
                seen[earlier] = true;
                queue[count++] = earlier;
                worlds += !place_is_hub(&map->places[earlier]);
            }
        }
    }
    return worlds;
}

/* The world that comes after the most others, of those that need the fewest players. */
static uint32_t find_finale(const CampaignMap *map)
{
    uint32_t finale = NO_PLACE;
    uint32_t most = 0;
    uint32_t fewest_players = MAX_PLAYERS;
    for (uint32_t i = 0; i < map->count; i++) {
        const uint32_t players = map->places[i].facts.players;
        const uint32_t earlier = place_is_hub(&map->places[i]) ? 0 : count_earlier(map, i);
        if (earlier > 0 &&
            (players < fewest_players || (players == fewest_players && earlier >= most))) {
            finale = i;
            most = earlier;
            fewest_players = players;
        }
    }
    return finale;
}

static bool load(Loader *loader, Error *error)
{
    CampaignMap *map = loader->map;
    Path path;
    map->original = !campaign_folder_find(&loader->folder, FIRST_HUB_NAME ".world", &path);
    if (map->original && !campaign_folder_find(&loader->folder, ORIGINAL_FIRST_HUB ".txt", &path)) {
        return FAIL(error,
                    "%s: a campaign starts in " FIRST_HUB_NAME
                    ".world, or in the original's " ORIGINAL_FIRST_HUB
                    ".txt, and this folder has neither",
                    loader->folder.path.text);
    }
    const char *key = map->original ? ORIGINAL_FIRST_HUB : FIRST_HUB_NAME;
    if (!add_place(loader, key, NO_PLACE, path.text, error)) {
        return false;
    }
    if (!place_is_hub(&map->places[FIRST_HUB])) {
        return FAIL(error, "%s: a hub needs a portal that leads somewhere", path.text);
    }
    explore(loader);
    if (map->original) {
        original_mark_last_missions(map->places, map->count);
        snprintf(map->finale, sizeof map->finale, "%s", ORIGINAL_FINALE);
    } else {
        const uint32_t finale = find_finale(map);
        snprintf(map->finale, sizeof map->finale, "%s",
                 finale == NO_PLACE ? "" : map->places[finale].key);
    }
    return true;
}

CampaignMap *campaign_map_load(const char *campaign, Error *error)
{
    CampaignMap *map = memory_new(1, sizeof *map);
    snprintf(map->source.text, sizeof map->source.text, "%s", campaign);
    map->save_name = campaign_save_name(campaign);
    Loader loader = { .map = map };
    const bool loaded =
        campaign_folder_open(&loader.folder, campaign, error) && load(&loader, error);
    campaign_folder_close(&loader.folder);
    if (!loaded) {
        campaign_map_destroy(map);
        return NULL;
    }
    return map;
}

void campaign_map_destroy(CampaignMap *map)
{
    if (!map) {
        return;
    }
    for (uint32_t i = 0; i < map->count; i++) {
        place_free(&map->places[i]);
    }
    free(map->places);
    free(map->warnings);
    free(map);
}
