#include "client/render/backdrop_thumbnail.h"
#include "client/render/billboards.h"
#include "client/render/portals.h"
#include "client/render/world_thumbnails.h"
#include "shared/base/memory.h"
#include "shared/formats/shipped_worlds.h"
#include "tests/client/studio.h"
#include "tests/support/suite.h"

static const char HUB[] = "spawn 0 0 0\nobject portal 0 0 6 leads meadow\n";
static const Sky DAY = { 0x3070D0, 0xC0E0FF };

/* NULL if the clip is not drawn. */
static const Billboard *drawn_of(const Studio *studio, const Clip *clip)
{
    const Patch patch = billboard_of(&studio->list, clip, 0, xyz(0, 0, 0), 1).patch;
    const Billboard *drawn = (const Billboard *)studio->list.billboards.data;
    for (size_t i = 0; i < studio->list.billboards.size / sizeof *drawn; i++) {
        if (drawn[i].patch.left == patch.left && drawn[i].patch.top == patch.top) {
            return &drawn[i];
        }
    }
    return NULL;
}

static uint32_t draw(Studio *studio, Portals *portals)
{
    draw_list_clear(&studio->list);
    portals_draw(portals, &studio->list);
    return studio->list.sheer_sprites.count;
}

START_TEST(a_portal_shows_its_medals_and_what_keeps_it_shut)
{
    static const struct {
        PortalState state;
        uint16_t players;
        Sprite emblem;
    } CASES[] = { { PORTAL_OPEN, 1, SPRITE_COUNT },
                  { PORTAL_OPEN, 2, SPRITE_FRIENDS },
                  { PORTAL_MISSING, 1, SPRITE_QUESTION },
                  { PORTAL_LOCKED, 1, SPRITE_PADLOCK } };
    Studio *studio = studio_open(HUB);
    Portals *portals = portals_create();
    draw(studio, portals);
    ck_assert_uint_gt(studio->list.blocks[PASS_SOLID].count, 0); /* With no campaign at all. */

    CampaignStatus status = { .state = CAMPAIGN_IN_HUB, .portal_count = 1, .gathering.team = 1 };
    studio->scene.campaign = &status;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        status.portals[0] = (PortalStatus){ .state = CASES[i].state,
                                            .players = CASES[i].players,
                                            .medals = 1 << MEDAL_FINISH,
                                            .offered = ALL_MEDALS - (1 << MEDAL_PAR) };
        draw(studio, portals);
        for (size_t j = 1; j < COUNT_OF(CASES); j++) {
            ck_assert((drawn_of(studio, studio->art->sprites[CASES[j].emblem]) != NULL) ==
                      (i == j));
        }
    }
    const Billboard *won = drawn_of(studio, studio->art->medals[MEDAL_FINISH]);
    ck_assert_int_gt(won->colour.a,
                     drawn_of(studio, studio->art->medals[MEDAL_NO_DEATHS])->colour.a);
    ck_assert_ptr_null(drawn_of(studio, studio->art->medals[MEDAL_PAR]));
    ck_assert_float_gt(portal_label_place(&studio->scene, 0).y, won->anchor.y + won->height / 2);
    portals_destroy(portals);
    studio_close(studio);
}
END_TEST

START_TEST(the_ring_fills_as_the_team_comes_and_then_as_the_countdown_runs)
{
    Studio *studio = studio_open(HUB);
    Portals *portals = portals_create();
    CampaignStatus status = { .state = CAMPAIGN_IN_HUB, .portal_count = 1, .gathering.team = 2 };
    studio->scene.campaign = &status;
    uint32_t before = draw(studio, portals);
    for (int32_t stage = 0; stage < 5; stage++) {
        status.gathering.ready[0] = stage == 0 ? 1 : 2;
        status.gathering.countdown = (uint8_t)(stage < 2 ? 0 : 5 - stage);
        const uint32_t pieces = draw(studio, portals);
        ck_assert_uint_gt(pieces, before);
        before = pieces;
    }
    portals_destroy(portals);
    studio_close(studio);
}
END_TEST

/* Whether the gallery had to make one up. */
static bool is_improvised(const char *key)
{
    Image picture = world_thumbnails_picture((PictureSubject){ key, DAY, 3 });
    Image improvised = backdrop_thumbnail(DAY, 3, key, PICTURE_PIXELS);
    const bool same = memcmp(picture.pixels, improvised.pixels,
                             sizeof(Colour) * PICTURE_PIXELS * PICTURE_PIXELS) == 0;
    image_free(&picture);
    image_free(&improvised);
    return same;
}

START_TEST(the_released_worlds_have_pictures_and_a_key_is_never_a_path)
{
    ShippedWorlds campaign;
    Error error;
    ck_assert(shipped_worlds_rotated(&campaign, &error));
    for (size_t i = 0; i < campaign.count; i++) {
        ck_assert_msg(!is_improvised(campaign.names[i]), "%s has no picture", campaign.names[i]);
    }
    ck_assert(is_improvised("unheard-of") && is_improvised("") &&
              is_improvised("../pictures/meadow"));
}
END_TEST

START_TEST(every_backdrop_makes_a_picture_with_sky_above_land)
{
    for (int32_t backdrop = 0; backdrop <= REGION_COUNT + 1; backdrop++) {
        Image picture = backdrop_thumbnail(DAY, (uint8_t)backdrop, "world", 16);
        ck_assert_int_eq(image_at(&picture, 8, 15)->a, UINT8_MAX);
        ck_assert_mem_ne(image_at(&picture, 8, 0), image_at(&picture, 8, 15), sizeof(Colour));
        image_free(&picture);
    }
}
END_TEST

START_TEST(a_full_gallery_gives_up_what_was_longest_unasked_for)
{
    WorldThumbnails *gallery = world_thumbnails_create();
    const PictureSubject kept = { "lagoon", DAY, 0 };
    const Patch place = world_thumbnails_find(gallery, kept);
    for (uint32_t i = 0; i <= GALLERY_PICTURES; i++) {
        const Patch other =
            world_thumbnails_find(gallery, (PictureSubject){ "meadow", { i, i }, 0 });
        const Patch again = world_thumbnails_find(gallery, kept);
        ck_assert(other.left != place.left || other.top != place.top);
        ck_assert(again.left == place.left && again.top == place.top);
    }
    world_thumbnails_destroy(gallery);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("portals", a_portal_shows_its_medals_and_what_keeps_it_shut,
                    the_ring_fills_as_the_team_comes_and_then_as_the_countdown_runs,
                    the_released_worlds_have_pictures_and_a_key_is_never_a_path,
                    every_backdrop_makes_a_picture_with_sky_above_land,
                    a_full_gallery_gives_up_what_was_longest_unasked_for);
}
