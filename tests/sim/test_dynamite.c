/* One player and dynamite. The stick is object 0, and is lit with the feet at 0 1 0. */
#include <math.h>

#include "tests/sim/track.h"

static const struct {
    int32_t frame; /* Twentieths of a second after lighting. */
    double right, up;
} BLASTS[] = {
    { 50, 0, 0 },         { 53, -1.56, 0.13 }, { 55, 1.25, 0.16 },
    { 56, -0.23, -1.56 }, { 59, 0.31, 1.09 },  { 62, 0.47, -0.78 },
    { 64, -0.63, 0.47 },  { 67, -2.81, 0.16 }, { 69, 3.13, -0.16 },
};

enum { ALL_OVER = 3 * 69 };

static void light(Play *play)
{
    track_use(play, EVENT_DYNAMITE);
    ck_assert_int_eq(play_until(play, EVENT_FUSE, "action", 1), 1);
}

#define LIT(name, text)                             \
    TRACK(name, "object dynamite 0 1 0\n%s", text); \
    light(&(name))

/* Whether someone whose centre is that far from the stick's, on that tick alone, is hit. */
static bool is_hit_at(Play *play, const Player *lighter, int32_t tick, double right, double up)
{
    play->player = *lighter;
    play->player.clock += tick - 1;
    play->player.position = vec3_of(units(right), units(21.5 + up - 0.73 / 2), 0);
    return track_hurts(play, 1, "wait");
}

START_TEST(taking_and_lighting_hold_the_player_and_walking_away_at_once_is_enough)
{
    for (int32_t way = 0; way < 2; way++) {
        TRACK(play, "object dynamite 0 1 0");
        ck_assert_int_eq(play_until(&play, EVENT_DYNAMITE, "action", 9), 1);
        ck_assert(!track_has(&play, 0));
        ck_assert_near(track_time(&play, EVENT_JUMP, "jump"), 0.9, 0.02);
        track_time(&play, EVENT_LAND, "wait");
        ck_assert_int_eq(play_until(&play, EVENT_FUSE, "action", 9), 1);
        ck_assert(!track_hurts(&play, 78, way ? "forward" : "back"));
        ck_assert_feet(play, 0, 1, 0);
        ck_assert_double_ne(track_speed(&play, AXIS_X, way ? "forward" : "back"), 0);
        ck_assert(!track_hurts(&play, 200, way ? "forward" : "back"));
    }
}
END_TEST

START_TEST(a_player_carries_one_stick_and_lights_it_where_they_stand)
{
    TRACK(play, "object dynamite 0 1 0\nobject dynamite 5 1 0");
    track_use(&play, EVENT_DYNAMITE);
    play.player.position.x = units(5.2);
    track_use(&play, EVENT_FUSE);
    ck_assert_near(track_object(&play, 0, AXIS_X), 5.2, 0.001);
    ck_assert(track_has(&play, 1) && play.player.dynamite == 0);
}
END_TEST

START_TEST(it_is_not_lit_in_the_air_at_an_edge_or_on_a_lift)
{
    static const double PLACES[][2] = { { 0, 3 }, { 2.45, 1 }, { 3, 1 } };
    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        TRACK(play, "object dynamite 0 1 0\nblock 3 0 0 air\n%s",
              i == 2 ? "object lift 3 0 0" : "");
        track_use(&play, EVENT_DYNAMITE);
        play.player.position = vec3_of(units(PLACES[i][0]), units(PLACES[i][1]), 0);
        ck_assert_int_eq(play_until(&play, EVENT_FUSE, "action", 1), 0);
        ck_assert(play.player.on_ground == (i > 0));
    }
}
END_TEST

START_TEST(each_of_the_nine_blasts_is_a_square_of_side_two_at_its_time_and_place)
{
    LIT(play, "object dynamite 0 21 0\nblock 0 20 0 stone\nspawn 0 21 0");
    const Player lighter = play.player;
    for (size_t i = 0; i < COUNT_OF(BLASTS); i++) {
        const int32_t tick = 3 * BLASTS[i].frame;
        const double x = BLASTS[i].right;
        const double y = BLASTS[i].up;
        ck_assert(!is_hit_at(&play, &lighter, tick - 1, x, y));
        ck_assert(!is_hit_at(&play, &lighter, tick + 1, x, y));
        for (int32_t side = -1; side <= 1; side += 2) {
            ck_assert(is_hit_at(&play, &lighter, tick, x + side * 0.98, y + side * 0.98));
            ck_assert(!is_hit_at(&play, &lighter, tick, x, y + side * 1.02));
            /* In three dimensions its twin along Z may reach there. */
            ck_assert(fabs(x + side * 1.02) < 1 ||
                      !is_hit_at(&play, &lighter, tick, x + side * 1.02, y));
        }
    }
}
END_TEST

START_TEST(together_they_reach_about_four_blocks_each_way_through_walls)
{
    static const struct {
        Axis axis;
        double reach;
    } EXTENTS[] = { { AXIS_X, -3.81 }, { AXIS_X, 4.13 },  { AXIS_Y, 2.09 },
                    { AXIS_Y, -2.56 }, { AXIS_Z, -3.81 }, { AXIS_Z, 4.13 } };
    for (size_t i = 0; i < 2 * COUNT_OF(EXTENTS); i++) {
        const bool within = i % 2;
        const double reach = EXTENTS[i / 2].reach;
        double at[AXIS_COUNT] = { 0, 9, 0 };
        at[EXTENTS[i / 2].axis] += reach + copysign(within ? 0.21 : 0.23, reach);
        TRACK(play,
              "object dynamite 0 9 0\nobject wasp %f %f %f\nspawn 0 9 0\n"
              "fill -1 8 -1  1 10 1 stone\nfill 0 9 0  0 10 0 air",
              at[AXIS_X], at[AXIS_Y], at[AXIS_Z]);
        light(&play);
        play_hold(&play, ALL_OVER, "wait");
        const bool spreads = EXTENTS[i / 2].axis != AXIS_Z || play.world->view != VIEW_SIDE;
        ck_assert_msg(track_has(&play, 1) != (within && spreads), "case %zu", i);
    }
}
END_TEST

START_TEST(a_blast_kills_whoever_lit_it_even_in_a_vehicle_unless_shielded_or_invisible)
{
    static const char *const BESIDE[] = { "treasure", "jeep", "shield", "potion" };
    for (size_t i = 0; i < COUNT_OF(BESIDE); i++) {
        TRACK(play, "object dynamite 0 1 0\nobject %s 0.9 1 0", BESIDE[i]);
        light(&play);
        play_hold(&play, 78, "wait");
        play.player.position.x = units(0.9);
        ck_assert_int_eq(play_until(&play, EVENT_HIT, "action", 200), i < 2 ? 150 - 78 : 0);
    }
}
END_TEST

START_TEST(what_a_blast_destroys_takes_away_for_five_seconds_and_spares)
{
    enum { GONE, RESTOCKED, SPARED };
    static const struct {
        const char *kind;
        int fate;
    } FATES[] = {
        { "crate", GONE },
        { "mine", GONE },
        { "hanging-mine", GONE },
        { "moving-mine", GONE },
        { "homing-mine", GONE },
        { "bulldozer", GONE },
        { "bird", GONE },
        { "fish", GONE },
        { "slime", GONE },
        { "wasp", GONE },
        { "enemy-tank", GONE },
        { "enemy-helicopter", GONE },
        { "egg", GONE },
        { "inverter", GONE },
        { "helicopter", RESTOCKED },
        { "hovercraft", RESTOCKED },
        { "jeep", RESTOCKED },
        { "skateboard", RESTOCKED },
        { "lollipop", RESTOCKED },
        { "potion", RESTOCKED },
        { "shield", RESTOCKED },
        { "treasure", SPARED },
        { "key-red", SPARED },
        { "exit", SPARED },
        { "lift", SPARED },
        { "checkpoint", SPARED },
        { "dynamite", SPARED },
    };
    for (size_t i = 0; i < COUNT_OF(FATES); i++) {
        TRACK(play, "object dynamite 0 1 0\nobject %s 3 1 0", FATES[i].kind);
        light(&play);
        play.player.position.x = units(-9);
        play_hold(&play, ALL_OVER - 1, "wait");
        ck_assert(track_has(&play, 1));
        play_hold(&play, 300, "wait");
        ck_assert_msg(track_has(&play, 1) == (FATES[i].fate == SPARED), "%s", FATES[i].kind);
        play_hold(&play, 1, "wait");
        ck_assert_msg(track_has(&play, 1) == (FATES[i].fate != GONE), "%s", FATES[i].kind);
    }
}
END_TEST

START_TEST(a_crate_takes_the_column_on_top_with_it_and_leaves_the_way_open)
{
    LIT(play, "repeat 6 0 1 0\nobject crate 4 1 0\nend\nobject crate 5 1 0");
    play.player.position.x = units(-9);
    play_hold(&play, ALL_OVER, "wait");
    for (uint32_t crate = 1; crate <= 7; crate++) {
        ck_assert(track_has(&play, crate) == (crate == 7));
    }
    play.player.position.x = units(4);
    ck_assert(!play_overlaps(&play));
}
END_TEST

START_TEST(a_blast_destroys_saws_and_drips_and_spares_terrain_and_doors)
{
    LIT(play, "block 2 1 0 saw\nblock 3 1 0 drip\nblock 5 1 0 saw\nblock -2 1 0 door-red");
    play.player.position.x = units(-9);
    play_hold(&play, ALL_OVER, "wait");
    ck_assert(!play_is_active(&play, 2, 1, 0) && !play_is_active(&play, 3, 1, 0));
    ck_assert(play_is_active(&play, 5, 1, 0));
    ck_assert(play_is_solid(&play, -2, 1, 0) && play_is_solid(&play, 0, 0, 0));
}
END_TEST

START_TEST(the_stick_is_back_in_its_place_five_seconds_after_its_last_blast)
{
    TRACK(play, "object dynamite 0 1 0");
    track_use(&play, EVENT_DYNAMITE);
    play.player.position.x = units(20);
    play_hold(&play, 1, "action");
    play.player.position.x = 0;
    play_hold(&play, ALL_OVER + 299, "wait");
    ck_assert(!track_has(&play, 0));
    track_use(&play, EVENT_DYNAMITE);
}
END_TEST

START_TEST(a_death_puts_the_stick_back_at_once)
{
    TRACK(play, "object dynamite 0 1 0\nobject mine 3 1 0");
    track_use(&play, EVENT_DYNAMITE);
    ck_assert(track_hurts(&play, 120, "forward"));
    ck_assert(track_has(&play, 0) && play.player.dynamite == 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("dynamite");
    TRACK_TESTS(suite, ALL_SETTINGS,
                taking_and_lighting_hold_the_player_and_walking_away_at_once_is_enough,
                a_player_carries_one_stick_and_lights_it_where_they_stand,
                it_is_not_lit_in_the_air_at_an_edge_or_on_a_lift,
                a_blast_kills_whoever_lit_it_even_in_a_vehicle_unless_shielded_or_invisible,
                a_crate_takes_the_column_on_top_with_it_and_leaves_the_way_open,
                a_blast_destroys_saws_and_drips_and_spares_terrain_and_doors,
                the_stick_is_back_in_its_place_five_seconds_after_its_last_blast,
                a_death_puts_the_stick_back_at_once);
    TRACK_TESTS(suite, COMPACT_SETTINGS,
                each_of_the_nine_blasts_is_a_square_of_side_two_at_its_time_and_place,
                together_they_reach_about_four_blocks_each_way_through_walls,
                what_a_blast_destroys_takes_away_for_five_seconds_and_spares);
    return suite;
}
