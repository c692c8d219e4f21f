/* One player, from the hub's spawn to the ending, by the solutions in tests/campaign. */
#include "shared/formats/shipped_worlds.h"
#include "tests/hosting/expedition.h"

/* NULL if there is none left. */
static const PortalStatus *next_to_win(const CampaignStatus *status)
{
    for (uint32_t i = 0; i < status->portal_count; i++) {
        const PortalStatus *portal = &status->portals[i];
        if (portal->state == PORTAL_OPEN && portal->players == 1 && portal->medals == 0) {
            return portal;
        }
    }
    return NULL;
}

static void win(Expedition *trip, const char *key)
{
    Path path;
    Script script;
    Error error = { "" };
    snprintf(path.text, sizeof path.text, BLUPI_TESTS "/campaign/%s.script", key);
    ck_assert_msg(script_load(&script, path.text, &error), "%s", error.text);
    Traveller *traveller = &trip->travellers[0];
    walk_to(trip, traveller, portal_cell(trip, key));
    while (strcmp(playing(trip), "hub") == 0 &&
           server_round(trip->lab->server)->clock < IDLE_TICKS) {
        lab_run(trip->lab, SECOND / 2);
    }
    traveller->script = &script;
    await_place(trip, key);
    lab_run(trip->lab, tick_time(script_length(&script)) + SECOND);
    ck_assert_msg(told_status(trip)->earned & 1 << MEDAL_NO_DEATHS,
                  "the solution of %s does not win it", key);
    traveller->script = NULL;
    script_free(&script);
    await_place(trip, "hub");
}

START_TEST(someone_alone_reaches_the_ending)
{
    EXPEDITION(trip);
    expedition_open(&trip, SHIPPED_CAMPAIGN, NULL);
    expedition_join(&trip);
    uint32_t endings = 0;
    for (const PortalStatus *next; (next = next_to_win(told_status(&trip)));) {
        const PortalStatus portal = *next;
        win(&trip, portal.key);
        const bool ended = told_status(&trip)->state == CAMPAIGN_ENDING;
        ck_assert_msg(ended == (strcmp(portal.key, "beacon") == 0), "after %s", portal.key);
        endings += ended;
    }
    ck_assert_uint_eq(endings, 1);
    const CampaignStatus *status = told_status(&trip);
    for (uint32_t i = 0; i < status->portal_count; i++) {
        const PortalStatus portal = status->portals[i];
        ck_assert_msg(portal.medals != 0 || (portal.players > 1 && portal.note[0] != '\0'),
                      "%s: %s", portal.key, portal.note);
        Footpath footpath;
        const World *hub = server_round(trip.lab->server)->stage.world;
        ck_assert_msg(
            footpath_find(&footpath, hub, cell_at(hub->spawn), portal_cell(&trip, portal.key)),
            "there is no walking to %s", portal.key);
    }
}
END_TEST

START_TEST(the_hub_leads_to_every_shipped_world)
{
    Error error = { "" };
    ShippedWorlds shipped;
    CampaignMap *map = campaign_map_load(SHIPPED_CAMPAIGN, &error);
    ck_assert_msg(map && shipped_worlds_all(&shipped, &error), "%s", error.text);
    ck_assert_uint_eq(map->count, shipped.count + 1);
    for (size_t i = 0; i < shipped.count; i++) {
        const uint32_t place = campaign_map_find(map, shipped.names[i]);
        ck_assert_msg(place != NO_PLACE, "no portal leads to %s", shipped.names[i]);
        ck_assert_str_eq(map->places[place].facts.title, shipped.titles[i]);
        ck_assert_uint_eq(map->places[place].facts.players, shipped.players[i]);
    }
    ck_assert_msg(map->warning_count == 0, "%s", map->warnings[0].text);
    campaign_map_destroy(map);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("whole_campaign", someone_alone_reaches_the_ending,
                    the_hub_leads_to_every_shipped_world);
}
