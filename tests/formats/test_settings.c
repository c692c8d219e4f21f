/* The settings that imports brought: contacts, the backdrop, and what a world lacks. */
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/formats/backdrop_skies.h"
#include "shared/formats/packed_world.h"
#include "shared/formats/unsupported_features.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#define SPAWN "spawn 0 1 0\n"

START_TEST(contacts_apply_to_the_lines_above_them_too)
{
    World *world =
        world_from_text(_i ? SPAWN "block 1 1 1 lava\ncamera side\nCONTACTS Original"
                           : "contacts original\n" SPAWN "block 1 1 1 lava\ncamera side");
    ck_assert_int_eq(world_kind(world, world_block(world, cell_of(1, 1, 1))), BLOCK_LAVA_POOL);
    ck_assert(world->walled);
    world_destroy(world);
}
END_TEST

START_TEST(each_region_has_a_sky_of_its_own)
{
    for (uint8_t a = 1; a <= (uint8_t)REGION_COUNT; a++) {
        ck_assert_uint_ne(backdrop_sky(a).horizon, 0);
        for (uint8_t b = 1; b < a; b++) {
            ck_assert_uint_ne(backdrop_sky(a).zenith, backdrop_sky(b).zenith);
            ck_assert_uint_ne(backdrop_sky(a).horizon, backdrop_sky(b).horizon);
        }
    }
    World *world = world_from_text(SPAWN);
    ck_assert(world->sky.zenith == backdrop_sky(0).zenith &&
              world->sky.horizon == backdrop_sky(0).horizon);
    world_destroy(world);
}
END_TEST

START_TEST(a_backdrop_brings_its_sky_unless_one_is_stated_anywhere)
{
    static const char *const TEXTS[] = { SPAWN "backdrop 27",
                                         SPAWN "backdrop 27\nsky 010203 040506",
                                         SPAWN "sky 010203 040506\nbackdrop 27" };
    World *world = world_from_text(TEXTS[_i]);
    ck_assert_int_eq(world->backdrop, 27);
    ck_assert_uint_eq(world->sky.zenith, _i ? 0x010203 : backdrop_sky(27).zenith);
    world_destroy(world);
}
END_TEST

START_TEST(the_longest_list_of_lacks_fits)
{
    char text[LACKS_BYTES];
    lacks_describe((1U << LACK_COUNT) - 1, text);
    ck_assert_str_eq(text, "This world is played without Blupi's tank, ammunition, the cloud "
                           "power, team bombs and objects of unknown kinds. With no campaign, hub "
                           "signs lead nowhere, hub doors stand aside and hub doors stay shut.");
}
END_TEST

/* Every choice of the three. */
START_TEST(the_download_carries_each_setting_with_or_without_the_others)
{
    char text[128];
    snprintf(text, sizeof text, SPAWN "contacts %s\nbackdrop %d\nlacks %s", CONTACTS_NAMES[_i & 1],
             _i & 2 ? 32 : 0, _i & 4 ? "No\x1b  dragons\xE2\x80\xAE.\xE2\x80\xAC" : "");
    World *world = world_from_text(text);
    ck_assert_str_eq(world->lacks, _i & 4 ? "No dragons." : "");
    if (_i & 4) { /* A server is a stranger too. */
        snprintf(world->lacks, sizeof world->lacks, "No\x1b dragons.\n");
    }
    Buffer plain = { 0 };
    world_encode(world, &plain);
    World *copy = world_decode(buffer_bytes(&plain), &(Error){ "" });
    ck_assert_ptr_nonnull(copy);
    ck_assert_int_eq(copy->contacts, _i & 1);
    ck_assert_int_eq(copy->backdrop, _i & 2 ? 32 : 0);
    ck_assert_str_eq(copy->lacks, _i & 4 ? "No dragons." : "");
    /* The first two bytes count the world's parts and its settings: 5 and 13 in 0.1.0. */
    ck_assert_int_eq(plain.data[0] == 0x90 + 5 && plain.data[1] == 0x90 + 13, _i == 0);
    buffer_free(&plain);
    world_destroy(copy);
    world_destroy(world);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("settings", each_region_has_a_sky_of_its_own, the_longest_list_of_lacks_fits);
    suite_add_loop(suite, contacts_apply_to_the_lines_above_them_too, 2);
    suite_add_loop(suite, a_backdrop_brings_its_sky_unless_one_is_stated_anywhere, 3);
    suite_add_loop(suite, the_download_carries_each_setting_with_or_without_the_others, 8);
    return suite;
}
