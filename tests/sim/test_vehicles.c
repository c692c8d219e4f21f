/* Boarding, leaving and losing a vehicle, and what its rider can do and suffer. */
#include "tests/sim/game.h"
#include "tests/sim/track.h"

enum { HELICOPTER, HOVERCRAFT, JEEP, SKATEBOARD, VEHICLE_COUNT };

static const char *const NAMES[VEHICLE_COUNT] = { "helicopter", "hovercraft", "jeep",
                                                  "skateboard" };

/* The vehicle is object 0. */
static Play ride(int setting, int32_t vehicle, const char *text)
{
    Play play = track_open(setting, "object %s 0 1 0\n%s", NAMES[vehicle], text);
    track_use(&play, EVENT_BOARD);
    return play;
}

#define RIDE(name, vehicle, text) SCOPED_PLAY name = ride(_i, vehicle, text)

/* Three blocks along the ground, as not even a hovercraft could steer there, or until a hit. */
static void roll_on(Play *play)
{
    for (int32_t tick = 0; tick < 180 && play->counts[EVENT_HIT] == 0; tick++) {
        play->player.speed = FORMS[play->player.form].vehicle ? units(2) / 60 : 0;
        play_hold(play, 1, "wait");
        if (track_feet(play, AXIS_X) >= 3) {
            play->player.speed = 0;
            return;
        }
    }
}

START_TEST(getting_on_and_off_is_instant_but_takes_a_second_with_a_skateboard)
{
    for (int32_t v = 0; v < VEHICLE_COUNT; v++) {
        TRACK(play, "object %s 0 1 0", NAMES[v]);
        play_hold(&play, 9, "wait");
        ck_assert_form(play, "foot");
        for (int32_t off = 0; off < 2; off++) {
            ck_assert_int_eq(play_until(&play, off ? EVENT_LEAVE : EVENT_BOARD, "action", 9), 1);
            ck_assert_form(play, off ? "foot" : NAMES[v]);
            const Vec3 before = play.player.position;
            int32_t still = -1;
            for (; vec3_equal(play.player.position, before); still++) {
                play_hold(&play, 1, "forward jump");
            }
            ck_assert_int_eq(still, v == SKATEBOARD ? 60 : 0);
            play_hold(&play, 120, "wait");
        }
    }
}
END_TEST

START_TEST(the_parked_vehicle_stays_is_not_solid_and_never_falls)
{
    RIDE(play, JEEP, "object skateboard 5 4 0");
    play_hold(&play, 1, "respawn");
    ck_assert_form(play, "foot");
    play_hold(&play, 20, "back");
    play_hold(&play, 40, "forward");
    ck_assert_double_gt(track_feet(&play, AXIS_X), 0.8);
    play_hold(&play, 20, "back");
    track_use(&play, EVENT_BOARD);
    ck_assert_double_eq(track_object(&play, 1, AXIS_Y), 4);
}
END_TEST

START_TEST(a_vehicle_that_was_left_is_boarded_again_and_a_player_has_one_at_most)
{
    RIDE(play, JEEP, "object skateboard -5 1 0");
    roll_on(&play);
    track_use(&play, EVENT_LEAVE);
    const Vec3 place = play.player.position;
    track_use(&play, EVENT_BOARD);
    ck_assert_form(play, "jeep");
    track_use(&play, EVENT_LEAVE);
    play.player.position.x = units(-5);
    track_use(&play, EVENT_BOARD);
    track_use(&play, EVENT_LEAVE);
    play.player.position = place;
    ck_assert_int_eq(play_until(&play, EVENT_BOARD, "action", 9), 0);
}
END_TEST

START_TEST(two_board_one_vehicle_and_only_its_owner_boards_a_copy)
{
    SCOPED_GAME game = game_open((Mode)_i, TRACK_FLOOR "object jeep 0 1 0", 0);
    game_hold(&game, 40, "action forward", "action forward");
    game_hold(&game, 60, "wait", "wait");
    ck_assert(game.a->player.form == FORM_JEEP && game.b->player.form == FORM_JEEP);
    game_hold(&game, 1, "action", "respawn");
    game.b->player.position = game.a->player.position;
    game_hold(&game, 1, "wait", "wait");
    game_hold(&game, 1, "action", "action");
    ck_assert(game.a->player.form == FORM_JEEP && game.b->player.form == FORM_FOOT);
}
END_TEST

START_TEST(nobody_boards_while_swimming_hanging_inflated_or_flat)
{
    static const char *const STATES[][2] = {
        { "fill -1 1 -1  1 3 1 water\nobject jeep 0 1 0", "foot" },
        { "block 0 3 0 bar\nspawn 0 3 0\nobject jeep 0 2.7 0", "hanging" },
        { "object wasp 0 1 0\nobject jeep 0 1 0", "balloon" },
        { "block 0 1 0 crusher\nobject jeep 0 1 0", "flat" },
    };
    for (size_t i = 0; i < COUNT_OF(STATES); i++) {
        TRACK(play, "%s", STATES[i][0]);
        play_hold(&play, 15, "wait");
        ck_assert_int_eq(play_until(&play, EVENT_BOARD, "action", 9), 0);
        ck_assert_form(play, STATES[i][1]);
    }
}
END_TEST

START_TEST(boarding_ends_invisibility_and_keeps_a_shield)
{
    TRACK(play, "object potion 0 1 0\nobject jeep 3 1 0\nobject shield 3 1 0");
    track_use(&play, EVENT_POTION);
    play.player.position.x = units(3);
    track_use(&play, EVENT_BOARD);
    ck_assert(play.player.power == POWER_NONE && play.player.shield > 0);
}
END_TEST

START_TEST(a_helicopter_over_a_passable_cell_is_boarded_by_touch)
{
    TRACK(play, "object helicopter 0 3 0\nobject jeep 0 2 0");
    ck_assert_double_gt(track_time(&play, EVENT_BOARD, "jump"), 0);
    ck_assert_form(play, "helicopter");
    ck_assert_int_eq(play_until(&play, EVENT_LEAVE, "action", 1), 0); /* It is in the air. */
}
END_TEST

START_TEST(a_flier_is_left_only_with_ground_under_both_sides)
{
    for (int32_t v = HELICOPTER; v <= SKATEBOARD; v += v == HOVERCRAFT ? 2 : 1) {
        RIDE(play, v, "fill 1 0 -5  3 0 5 air");
        play.player.position.x = units(0.45);
        ck_assert_int_eq(play_until(&play, EVENT_LEAVE, "action", 1), v == SKATEBOARD);
    }
}
END_TEST

/* In a corner, under a ceiling that just leaves it room. */
START_TEST(whoever_gets_off_is_beside_the_vehicle_and_in_no_block)
{
    for (int32_t v = 0; v < VEHICLE_COUNT; v++) {
        TRACK(play,
              "fill -1 1 -1  1 3 1 stone\nfill 0 1 0  0 %d 0 air\nobject %s 0 1 0\n"
              "spawn 0.15 1 0 90",
              _i < COMPACT_SETTINGS ? 1 : 2, NAMES[v]);
        play_hold(&play, 9, "forward strafe-left");
        track_use(&play, EVENT_BOARD);
        ck_assert(!play_overlaps(&play));
        play_hold(&play, 9, "back strafe-right");
        play_hold(&play, 30, "wait");
        const Vec3 place = play.player.position;
        track_use(&play, EVENT_LEAVE);
        ck_assert(vec3_equal(play.player.position, place) && !play_overlaps(&play));
        ck_assert(vec3_equal(play.player.parked.feet, place));
    }
}
END_TEST

START_TEST(a_vehicle_is_left_where_it_is_after_a_teleport)
{
    RIDE(play, JEEP, "block 0 3 0 teleporter-1\nblock 20 3 0 teleporter-1\nobject jeep 20 1 0");
    ck_assert_int_eq(play_until(&play, EVENT_TELEPORT, "wait", 600), 0);
    track_use(&play, EVENT_LEAVE);
    ck_assert_double_gt(track_time(&play, EVENT_TELEPORT, "wait"), 0);
    ck_assert_vector(play.player.parked.feet, 0, 1, 0);
    track_use(&play, EVENT_BOARD);
    track_use(&play, EVENT_LEAVE);
    ck_assert_feet(play, 20, 1, 0);
    ck_assert_vector(play.player.parked.feet, 20, 1, 0);
}
END_TEST

START_TEST(a_vehicle_is_left_where_it_is_after_a_resume_and_is_gone_on_entering_afresh)
{
    SCOPED_GAME game = game_open((Mode)_i, TRACK_FLOOR "object jeep 0 1 0", 0);
    game_hold(&game, 40, "action forward", "wait");
    game_hold(&game, 60, "wait", "wait");
    const Vec3 place = game.a->player.position;
    round_suspend(&game.round, 0);
    game_hold(&game, 100, "wait", "wait");
    round_return(&game.round, 0);
    game_hold(&game, 61, "action", "wait");
    ck_assert(game.a->events & EVENT_BIT(EVENT_LEAVE) && place.x > units(2));
    ck_assert(vec3_equal(game.a->player.position, place));
    ck_assert(vec3_equal(game.a->player.parked.feet, place));
    round_leave(&game.round, 0);
    round_enter(&game.round, 0);
    ck_assert(game.a->player.form == FORM_FOOT && game.a->player.parked.form == FORM_FOOT);
}
END_TEST

START_TEST(mines_spare_whoever_has_got_off_until_they_have_moved_half_a_block)
{
    for (int32_t far = 0; far < 2; far++) {
        RIDE(play, HELICOPTER, ORIGINAL "object moving-mine 3 1 0 to -3 1 0 times 1 2 9 2");
        track_use(&play, EVENT_LEAVE);
        play.player.position.x = units(far ? 0.48 : 0.46);
        ck_assert(track_hurts(&play, 240, "wait") == far);
    }
}
END_TEST

START_TEST(wheels_destroy_the_mines_and_enemies_that_kill_a_flier)
{
    static const char *const FOES[] = {
        "object mine 2 1 0",        "object hanging-mine 2 1 0", "object moving-mine 2 1 0",
        "object homing-mine 2 1 0", "object bulldozer 2 1 0",    "object bird 2 1 0",
        "object fish 2 1 0",
    };
    for (size_t i = 0; i < COUNT_OF(FOES); i++) {
        for (int32_t v = 0; v < VEHICLE_COUNT; v++) {
            RIDE(play, v, FOES[i]);
            roll_on(&play);
            ck_assert_msg(play.counts[EVENT_HIT] == (v < JEEP) && track_has(&play, 1) == (v < JEEP),
                          "%s, %s", NAMES[v], FOES[i]);
        }
    }
}
END_TEST

START_TEST(saws_drips_and_spikes_spare_a_jeep_or_hovercraft_and_the_rest_spare_nobody)
{
    static const struct {
        const char *text;
        bool armour_helps;
    } HAZARDS[] = {
        { "block 2 1 0 saw", true },
        { "block 2 1 0 drip", true },
        { "block 2 0 0 spike", true },
        { ORIGINAL "block 2 1 0 saw", true },
        { ORIGINAL "block 2 1 0 drip", true },
        { ORIGINAL "block 2 0 0 spike", true },
        { "block 2 0 0 lava", false },
        { ORIGINAL "block 2 1 0 lava", false },
        { "block 2 1 0 lightning", false },
        { "block 2 1 0 fan-x", false },
        { "object slime 2 1 0", false },
        { "object enemy-tank 6.5 1 0 to 9 1 0 times 9 1 0 1\n"
          "object enemy-tank 3 1 0 to 9 1 0 times 9 1 0 1 head-start 10.2",
          false },
    };
    for (size_t i = 0; i < COUNT_OF(HAZARDS); i++) {
        for (int32_t v = 0; v < VEHICLE_COUNT; v++) {
            RIDE(play, v, HAZARDS[i].text);
            roll_on(&play);
            const bool spared = HAZARDS[i].armour_helps && (v == HOVERCRAFT || v == JEEP);
            ck_assert_msg(play.counts[EVENT_HIT] == !spared, "%s, %s", NAMES[v], HAZARDS[i].text);
            ck_assert_form(play, spared ? NAMES[v] : "foot");
        }
    }
}
END_TEST

START_TEST(water_a_crusher_a_wasp_and_a_spring_wreck_it_and_leave_the_rider_unharmed)
{
    static const char *const WRECKERS[][2] = {
        { "fill 2 1 0  3 2 0 water", "foot" },
        { "fill 1 1 0  3 1 0 crusher", "flat" },
        { "object wasp 2 1 0", "balloon" },
        { "block 2 0 0 spring", "foot" },
    };
    for (size_t i = 0; i < COUNT_OF(WRECKERS); i++) {
        for (int32_t v = 0; v < VEHICLE_COUNT; v++) {
            RIDE(play, v, WRECKERS[i][0]);
            roll_on(&play);
            play_hold(&play, 90, "wait");
            ck_assert_msg(play.counts[EVENT_WRECK] == 1, "%s, %s", NAMES[v], WRECKERS[i][0]);
            ck_assert_form(play, WRECKERS[i][1]);
            ck_assert(play.player.lives == 3 && play.player.parked.form == FORM_FOOT);
        }
    }
}
END_TEST

START_TEST(a_shield_saves_a_vehicle_from_a_spring_and_a_ceiling_but_not_from_water)
{
    RIDE(play, HELICOPTER,
         "object shield 0 1 0\nblock 2 0 0 spring\nblock 3 3 0 stone\nfill 5 1 0  9 9 0 water");
    roll_on(&play);
    play_hold(&play, 90, "jump");
    ck_assert_form(play, "helicopter");
    ck_assert_double_gt(track_time(&play, EVENT_WRECK, "forward"), 0);
    ck_assert_int_gt(play.player.shield, 0);
}
END_TEST

START_TEST(a_corridor_one_block_high_leaves_a_helicopter_a_sixth_of_a_block)
{
    for (int32_t high = 0; high < 2; high++) {
        RIDE(play, HELICOPTER, "fill -3 2 0  3 2 0 stone");
        play.player.position.y = units(high ? 1.165 : 1.155);
        ck_assert_int_eq(play_until(&play, EVENT_WRECK, "wait", 60), high);
        ck_assert_int_eq(play.player.lives, 3);
    }
}
END_TEST

START_TEST(the_top_of_a_level_is_harmless_to_a_helicopter)
{
    RIDE(play, HELICOPTER, ORIGINAL SIDE_ON);
    ck_assert_int_eq(play_until(&play, EVENT_WRECK, "jump forward", 1500), 0);
    ck_assert_feet(play, 63.5 - 0.28, 40 - 0.73, 0);
}
END_TEST

START_TEST(a_rider_collects_opens_doors_and_finishes)
{
    for (int32_t v = 0; v < VEHICLE_COUNT; v++) {
        RIDE(play, v,
             ORIGINAL "object treasure 1 1 0\nobject egg 1 1 0\nobject key-red 1 1 0\n"
                      "block 2 1 0 door-red\nobject exit 3 1 0");
        roll_on(&play);
        ck_assert(play.player.status == PLAYER_FINISHED && play.player.lives == 4);
    }
}
END_TEST

START_TEST(a_rider_has_no_use_of_things_and_flips_a_switch_only_from_a_helicopter)
{
    for (int32_t v = 0; v < VEHICLE_COUNT; v++) {
        RIDE(play, v,
             "object crate 4 1 0\nobject lollipop 3 1 0\nobject potion 3 1 0\n"
             "object dynamite 3 1 0\nblock 3 1 0 switch\nfill 1 2 0  3 2 0 bar");
        roll_on(&play);
        play_hold(&play, 60, "forward");
        ck_assert_double_eq(track_object(&play, 1, AXIS_X), 4);
        ck_assert_uint_eq(play_hold(&play, 1, "action"),
                          EVENT_BIT(v == HELICOPTER ? EVENT_SWITCH : EVENT_LEAVE));
        RIDE(barred, v, "fill 0 2 0  0 3 0 bar");
        ck_assert_int_eq(play_until(&barred, EVENT_GRAB, "jump", 120), 0);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("vehicles");
    TRACK_TESTS(suite, ALL_SETTINGS,
                getting_on_and_off_is_instant_but_takes_a_second_with_a_skateboard,
                the_parked_vehicle_stays_is_not_solid_and_never_falls,
                a_vehicle_that_was_left_is_boarded_again_and_a_player_has_one_at_most,
                nobody_boards_while_swimming_hanging_inflated_or_flat,
                boarding_ends_invisibility_and_keeps_a_shield,
                a_helicopter_over_a_passable_cell_is_boarded_by_touch,
                a_flier_is_left_only_with_ground_under_both_sides,
                whoever_gets_off_is_beside_the_vehicle_and_in_no_block,
                a_vehicle_is_left_where_it_is_after_a_teleport,
                wheels_destroy_the_mines_and_enemies_that_kill_a_flier,
                water_a_crusher_a_wasp_and_a_spring_wreck_it_and_leave_the_rider_unharmed,
                a_shield_saves_a_vehicle_from_a_spring_and_a_ceiling_but_not_from_water,
                a_rider_collects_opens_doors_and_finishes,
                a_rider_has_no_use_of_things_and_flips_a_switch_only_from_a_helicopter);
    TRACK_TESTS(suite, COMPACT_SETTINGS,
                mines_spare_whoever_has_got_off_until_they_have_moved_half_a_block,
                saws_drips_and_spikes_spare_a_jeep_or_hovercraft_and_the_rest_spare_nobody,
                a_corridor_one_block_high_leaves_a_helicopter_a_sixth_of_a_block,
                the_top_of_a_level_is_harmless_to_a_helicopter);
    TRACK_TESTS(suite, MODE_COUNT, two_board_one_vehicle_and_only_its_owner_boards_a_copy,
                a_vehicle_is_left_where_it_is_after_a_resume_and_is_gone_on_entering_afresh);
    return suite;
}
