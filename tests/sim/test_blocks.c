/* Blocks that remember nothing: solidity, timed hazards, springs, wind and water. */
#include "tests/sim/play.h"

static bool is_passable_tile(int32_t id)
{
    static const int32_t RUNS[][2] = {
        { 0, 0 },     { 22, 22 },   { 49, 73 },   { 76, 77 },   { 85, 86 },   { 91, 95 },
        { 110, 125 }, { 127, 128 }, { 130, 131 }, { 133, 134 }, { 136, 138 }, { 158, 181 },
        { 184, 185 }, { 198, 208 }, { 235, 245 }, { 264, 282 }, { 285, 300 }, { 302, 303 },
        { 305, 310 }, { 317, 323 }, { 325, 329 }, { 337, 337 }, { 339, 339 }, { 367, 372 },
        { 375, 385 }, { 398, 420 },
    };
    for (size_t i = 0; i < COUNT_OF(RUNS); i++) {
        if (id >= RUNS[i][0] && id <= RUNS[i][1]) {
            return id != 68; /* The original's lava is passable, and ours is not. */
        }
    }
    return false;
}

START_TEST(every_original_id_has_its_solidity_and_unknown_ids_are_solid)
{
    World *world = world_create(cell_of(100, 31, 1));
    Error error;
    for (int32_t id = 0; id < 3100; id++) {
        const Cell cell = cell_of(id % 100 - 50, id / 100, 0);
        ck_assert(world_fill(world, range_of_cell(cell), (BlockId)id, &error));
    }
    ck_assert(world_finish(world, &error));
    SCOPED_PLAY play = play_in(world, PROFILE_OF_WORLD, MODE_COOP);
    for (int32_t id = 0; id < 3100; id++) {
        ck_assert_msg(play_is_solid(&play, id % 100 - 50, id / 100, 0) != is_passable_tile(id),
                      "id %d", id);
    }
}
END_TEST

START_TEST(names_stand_for_the_original_ids)
{
    static const struct {
        const char *name;
        BlockId id;
    } NAMED[] = {
        { "air", 0 },
        { "lava", 68 },
        { "spike", 373 },
        { "drip", 404 },
        { "drip-harmless", 410 },
        { "crusher", 317 },
        { "saw", 378 },
        { "saw-stopped", 379 },
        { "switch", 384 },
        { "switch-off", 385 },
        { "lightning", 305 },
        { "emitter", 304 },
        { "spring", 211 },
        { "fan-x", 126 },
        { "fan+x", 129 },
        { "fan-up", 132 },
        { "fan-down", 135 },
        { "wind-x", 110 },
        { "wind+x", 114 },
        { "wind-up", 118 },
        { "wind-down", 122 },
        { "water", 91 },
        { "water-surface", 92 },
        { "door-red", 334 },
        { "door-green", 335 },
        { "door-blue", 336 },
        { "door-treasure", 421 },
        { "teleporter-1", 330 },
        { "teleporter-4", 333 },
        { "vanishing", 324 },
        { "bridge", 364 },
        { "invisible-wall", 214 },
    };
    for (size_t i = 0; i < COUNT_OF(NAMED); i++) {
        BlockId id = 1;
        ck_assert(block_find(NAMED[i].name, &id));
        ck_assert_int_eq(id, NAMED[i].id);
        ck_assert_str_eq(block_name(id), NAMED[i].name);
    }
}
END_TEST

static const char *const HARMLESS[] = { "tuft",          "138",         "202",   "185",
                                        "drip-harmless", "saw-stopped", "switch" };

START_TEST(props_and_bars_are_walked_through)
{
    PLAY(play, FLOOR "fill 0 1 1  0 2 3 %s\nblock 0 1 6 invisible-wall", HARMLESS[_i]);
    play_hold(&play, 57, "forward");
    ck_assert_feet(play, 0, 1, 5.15);
}
END_TEST

static const char *const DEADLY[] = { "saw", "drip", "lightning" };

START_TEST(saws_drips_and_lightning_hit_on_entry_unless_shielded)
{
    PLAY(bare, FLOOR "block 0 2 1 %s", DEADLY[_i]);
    ck_assert_int_eq(play_until(&bare, EVENT_HIT, "forward", 60), 6);
    PLAY(shielded, FLOOR "block 0 1 1 %s\nobject shield 0 1 0", DEADLY[_i]);
    play_hold(&shielded, 60, "forward");
    ck_assert_feet(shielded, 0, 1, 5.5);
}
END_TEST

/* Whether a new player would meet an event on this tick of the world clock. */
static bool happens_at(Play *play, int32_t clock, Event event)
{
    play->player = player_start(&play->stage, &play->progress, clock - 1, 0);
    return (play_tick(play, (Input){ 0 }) & EVENT_BIT(event)) != 0;
}

START_TEST(lightning_hits_on_even_frames_of_the_first_half_of_five_seconds)
{
    PLAY(play, FLOOR "block 0 1 0 lightning");
    for (int32_t clock = 1; clock < 700; clock++) {
        const int32_t frame = clock / 3 % 100;
        ck_assert_int_eq(happens_at(&play, clock, EVENT_HIT), frame < 50 && frame % 2 == 0);
    }
}
END_TEST

START_TEST(a_crusher_flattens_in_the_first_27_ticks_of_90)
{
    PLAY(play, FLOOR "block 0 1 0 crusher");
    for (int32_t clock = 1; clock < 200; clock++) {
        ck_assert_int_eq(happens_at(&play, clock, EVENT_FLATTEN), clock % 90 < 27);
    }
    ck_assert_int_eq(play.counts[EVENT_HIT], 0);
}
END_TEST

START_TEST(a_flattened_player_has_half_speed_and_no_jump_for_ten_seconds)
{
    PLAY(play, FLOOR "block 0 1 0 crusher");
    ck_assert_int_eq(play_until(&play, EVENT_FLATTEN, "wait", 1), 1);
    play_hold(&play, 60, "forward");
    ck_assert_feet(play, 0, 1, 2.75);
    ck_assert_int_eq(60 + play_until(&play, EVENT_JUMP, "jump", 999), 600);
    PLAY(shielded, FLOOR "block 0 1 1 crusher\nobject shield 0 1 0");
    ck_assert_int_eq(play_until(&shielded, EVENT_FLATTEN, "forward", 30), 0);
}
END_TEST

START_TEST(vanishing_blocks_are_passable_for_the_last_24_ticks_of_240)
{
    PLAY(play, FLOOR "block 0 5 0 vanishing\nspawn 0 6 0");
    for (int32_t clock = 1; clock < 500; clock++) {
        play_hold(&play, 1, "wait");
        ck_assert_int_eq(play_is_solid(&play, 0, 5, 0), clock % 240 < 216);
        ck_assert_int_eq(play.player.position.y == units(6), clock < 216);
    }
}
END_TEST

START_TEST(a_block_that_reappears_around_a_body_lets_it_out)
{
    PLAY(play, FLOOR "spawn 0 1 -1\nblock 0 1 0 %s", _i ? "bridge" : "vanishing");
    if (_i) {
        progress_set(&play.progress, mechanism_slot(play.world, cell_of(0, 1, 0)), 1);
    }
    play_hold(&play, 216, "wait");
    play_hold(&play, 11, "forward");
    play_hold(&play, 260, "wait");
    const Moment now = play_moment(&play);
    ck_assert(
        box_overlaps_solid(&now, body_box(profile_body(play.stage.profile), play.player.position)));
    play_hold(&play, 49, "forward");
    ck_assert_feet(play, 0, 1, 4.5);
}
END_TEST

START_TEST(a_spring_launches_at_7_5_or_with_jump_held_14_25)
{
    PLAY(play, FLOOR "block 0 0 0 spring");
    ck_assert_vector(play_velocity(&play, "wait"), 0, 7.5 / 60, 0);
    ck_assert_int_gt(play_until(&play, EVENT_LAND, "wait", 99), 0);
    ck_assert_vector(play_velocity(&play, "jump"), 0, 14.25 / 60, 0);
    ck_assert_int_eq(play.counts[EVENT_SPRING], 2);
}
END_TEST

static const struct {
    const char *way;
    double x, y, z;
} WINDS[] = {
    { "-x", -2.81, 0, 0 }, { "+x", 2.81, 0, 0 },  { "-z", 0, 0, -2.81 },
    { "+z", 0, 0, 2.81 },  { "-up", 0, 6.25, 0 },
};

START_TEST(wind_is_an_offset_on_a_body_whose_centre_is_in_it)
{
    PLAY(play, FLOOR "block 0 1 0 wind%s", WINDS[_i].way);
    for (int32_t i = 0; i < 2; i++) {
        ck_assert_vector(play_velocity(&play, "wait"), WINDS[_i].x / 60, WINDS[_i].y / 60,
                         WINDS[_i].z / 60);
    }
    PLAY(overhead, FLOOR "block 0 2 0 wind%s", WINDS[_i].way);
    ck_assert_vector(play_velocity(&overhead, "wait"), 0, 0, 0);
}
END_TEST

START_TEST(a_downdraught_adds_to_a_fall_and_an_updraught_cancels_it)
{
    PLAY(play, "spawn 0 30 0\nblock 0 30 0 wind-down\nfill 0 1 0  0 9 0 wind-up");
    ck_assert_vector(play_velocity(&play, "wait"), 0, -6.25 / 60 - 22.0 / 3600, 0);
    while (play.player.position.y >= units(9.3)) {
        play_hold(&play, 1, "wait");
    }
    ck_assert_vector(play_velocity(&play, "wait"), 0, 6.25 / 60, 0);
}
END_TEST

#define POOL FLOOR "fill -9 1 -9  9 9 9 water\n"

START_TEST(water_slows_walking_sinking_and_gravity)
{
    PLAY(play, POOL "spawn 0 7 0\nmovement stepper");
    ck_assert_vector(play_velocity(&play, "forward"), 0, -7.5 / 3600, 2.5 / 60);
    ck_assert_int_eq(play.player.action, ACTION_SWIM);
    play_hold(&play, 30, "wait");
    ck_assert_vector(play_velocity(&play, "wait"), 0, -1.56 / 60, 0);
}
END_TEST

START_TEST(a_press_strokes_and_a_held_jump_swims_up)
{
    PLAY(play, POOL);
    ck_assert_vector(play_velocity(&play, "jump"), 0, 4.8 / 60, 0);
    play_hold(&play, 60, "jump");
    ck_assert_vector(play_velocity(&play, "jump"), 0, 1.56 / 60, 0);
    ck_assert_int_eq(play.counts[EVENT_JUMP], 0);
}
END_TEST

START_TEST(a_jump_at_the_surface_is_a_full_one_and_coming_down_splashes)
{
    PLAY(play, POOL "spawn 0 9 0");
    ck_assert_vector(play_velocity(&play, "jump"), 0, 10.0 / 60, 0);
    ck_assert_int_gt(play_until(&play, EVENT_SPLASH, "wait", 99), 40);
    ck_assert_int_eq(play.counts[EVENT_JUMP], 1);
}
END_TEST

START_TEST(the_roof_of_a_flooded_tunnel_is_no_surface)
{
    PLAY(play, POOL "block 0 4 0 stone");
    ck_assert_int_eq(play_until(&play, EVENT_JUMP, "jump", 200), 0);
    ck_assert_feet(play, 0, 2.6, 0);
}
END_TEST

START_TEST(the_side_of_a_pool_is_no_surface)
{
    PLAY(play, FLOOR "movement stepper\nblock 0 1 0 water\nspawn 0 1 0.49");
    ck_assert_int_eq(play_until(&play, EVENT_JUMP, "forward jump", 1), 0);
    ck_assert_int_gt(play.player.position.z, units(0.5));
}
END_TEST

START_TEST(breath_lasts_25_seconds_with_a_warning_at_a_quarter)
{
    PLAY(play, POOL);
    ck_assert_int_eq(play_until(&play, EVENT_LOW_BREATH, "wait", 2000), 1125);
    ck_assert_int_eq(play_until(&play, EVENT_HIT, "wait", 2000), 375);
}
END_TEST

START_TEST(surfacing_refills_the_breath)
{
    PLAY(play, POOL);
    play_hold(&play, 1000, "wait");
    ck_assert_int_gt(play_until(&play, EVENT_JUMP, "jump", 400), 0);
    play_hold(&play, 3, "wait");
    ck_assert_int_eq(play.player.breath, 1500);
}
END_TEST

START_TEST(the_surface_tile_has_air_to_breathe)
{
    PLAY(play, FLOOR "movement compact\nblock 0 1 0 water-surface\nblock 0 2 0 stone");
    ck_assert_int_eq(play_until(&play, EVENT_HIT, "wait", 2000), 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("blocks", every_original_id_has_its_solidity_and_unknown_ids_are_solid,
                 names_stand_for_the_original_ids,
                 lightning_hits_on_even_frames_of_the_first_half_of_five_seconds,
                 a_crusher_flattens_in_the_first_27_ticks_of_90,
                 a_flattened_player_has_half_speed_and_no_jump_for_ten_seconds,
                 vanishing_blocks_are_passable_for_the_last_24_ticks_of_240,
                 a_spring_launches_at_7_5_or_with_jump_held_14_25,
                 a_downdraught_adds_to_a_fall_and_an_updraught_cancels_it,
                 water_slows_walking_sinking_and_gravity, a_press_strokes_and_a_held_jump_swims_up,
                 a_jump_at_the_surface_is_a_full_one_and_coming_down_splashes,
                 the_roof_of_a_flooded_tunnel_is_no_surface, the_side_of_a_pool_is_no_surface,
                 breath_lasts_25_seconds_with_a_warning_at_a_quarter, surfacing_refills_the_breath,
                 the_surface_tile_has_air_to_breathe);
    suite_add_loop(suite, props_and_bars_are_walked_through, COUNT_OF(HARMLESS));
    suite_add_loop(suite, saws_drips_and_lightning_hit_on_entry_unless_shielded, COUNT_OF(DEADLY));
    suite_add_loop(suite, a_block_that_reappears_around_a_body_lets_it_out, 2);
    suite_add_loop(suite, wind_is_an_offset_on_a_body_whose_centre_is_in_it, COUNT_OF(WINDS));
    return suite;
}
