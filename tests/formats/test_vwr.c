/* Reading Galaxy Eggbert's worlds. */
#include <math.h>

#include "shared/base/memory.h"
#include "tests/formats/forge.h"
#include "tests/support/suite.h"

/* From our 1 2 3 to 5.5 2 3: out in 20 of their ticks, back in 40, with rests of 10 and 5. */
static const float TRIP[] = { 11, 2, 13, 15.5F, 2, 13, 1.5F, 20, 40, 10, 5 };

static World *load(VwrPlan *plan, Warnings *warnings)
{
    Buffer file = forge_vwr(plan);
    return forged_world(&file, warnings);
}

static const int32_t PALETTES[] = { 1, 2, 3, 4, 5, 8, 9, 16, 17, 32, 33, 64, 65, 128, 129, 256 };

START_TEST(every_width_of_index_is_read_in_both_versions)
{
    const int32_t count = PALETTES[_i / 4];
    VwrPlan plan = { .old_header = _i & 1, .old_chunk = _i & 2 };
    const CellRange chunk = { cell_of(0, 0, 0), cell_of(9, 9, 9) };
    FOR_EACH_CELL (at, chunk) {
        plan.blocks[at.z][at.y][at.x] = (uint16_t)(500 + (at.x + 10 * at.y + 101 * at.z) % count);
    }
    Warnings warnings;
    World *world = load(&plan, &warnings);
    FOR_EACH_CELL (at, chunk) {
        ck_assert_int_eq(world_block(world, at), plan.blocks[at.z][at.y][at.x]);
    }
    ck_assert_uint_eq(count_blocks(world), 1000);
    ck_assert_int_eq(world->backdrop, plan.old_header ? 0 : 1);
    ck_assert(world->movement == PROFILE_COMPACT && world->underside == UNDERSIDE_VOID);
    ck_assert_int_eq(world->spawn.y,
                     cell_floor(cell_of(0, 10, 0)).y); /* Found, as none is given. */
    ck_assert_uint_eq(warnings.count, 0);
    world_destroy(world);
}
END_TEST

START_TEST(objects_of_both_sizes_keep_their_places_and_times)
{
    VwrPlan plan = { .spawn = cell_of(11, 2, 11) };
    forge_object(&plan, 1, TRIP, 45);
    forge_object(&plan, 47, TRIP, 47);
    forge_object(&plan, 4, (const float[]){ 11, 2, 13, 14, 2, 13, 1.5F, 0, 0, 0, 0 }, 45);
    forge_record(&plan, cell_of(0, 0, 0), 5, "\1", 1);
    Warnings warnings;
    World *world = load(&plan, &warnings);
    ck_assert_uint_eq(world->object_count, 3);
    for (uint32_t i = 0; i < 2; i++) {
        const Route *route = &world->objects[i].route;
        ck_assert(vec3_equal(route->from, cell_centre(cell_of(1, 2, 3))));
        ck_assert(route->to.x == LENGTH(550));
        ck_assert(route->out == 60 && route->back == 120 && route->first_rest == 30 &&
                  route->second_rest == 15);
    }
    ck_assert(world->objects[1].kind == OBJECT_CONVEYOR && world->objects[1].yaw == 180 * DEGREE);
    ck_assert_int_eq(world->objects[2].route.out, 120); /* With no times, the speed counts. */
    world_destroy(world);
}
END_TEST

START_TEST(starts_take_their_headings_from_a_record_before_or_after)
{
    VwrPlan plan = { .spawn = cell_of(12, 3, 14) };
    forge_record(&plan, cell_of(1, 2, 3), 8, "\x07", 1);
    forge_record(&plan, cell_of(1, 2, 3), 7, "\x02", 1);
    forge_record(&plan, cell_of(4, 5, 6), 7, "\x08", 1);
    forge_record(&plan, cell_of(4, 5, 6), 8, "\x80", 1);
    Warnings warnings;
    World *world = load(&plan, &warnings);
    const ExtraStart *starts = world->extra_starts;
    ck_assert(vec3_equal(world->spawn, cell_floor(cell_of(1, 2, 3))));
    ck_assert(world->spawn_yaw == 90 * DEGREE && starts[TEAM_ORANGE].yaw == 270 * DEGREE);
    ck_assert(vec3_equal(starts[TEAM_GREEN].feet, cell_floor(cell_of(4, 5, 6))));
    ck_assert(starts[TEAM_GREEN].yaw == 0 && !starts[TEAM_BLUE].present);
    assert_warning(&warnings, "extra start: 2");
    world_destroy(world);
}
END_TEST

START_TEST(an_old_saw_is_a_floor_with_a_blade_above_it)
{
    const bool old = _i;
    VwrPlan plan = { .old_saws = old, .blocks = { { { 107, 378, 378, 0, 384 }, { 0, 0, 35 } } } };
    Warnings warnings;
    World *world = load(&plan, &warnings);
    ck_assert_int_eq(world_block(world, cell_of(1, 0, 0)), old ? 107 : 378);
    ck_assert_int_eq(world_block(world, cell_of(1, 1, 0)), old ? 378 : ID_AIR);
    ck_assert_int_eq(world_block(world, cell_of(1, 2, 0)), ID_AIR);
    ck_assert_int_eq(world_block(world, cell_of(2, 1, 0)), 35);
    ck_assert_int_eq(world_block(world, cell_of(4, 1, 0)), old ? 384 : ID_AIR);
    ck_assert_uint_eq(world->mechanisms.count, 1);
    ck_assert_uint_eq(warnings.count, old ? 3 : 0);
    world_destroy(world);
}
END_TEST

START_TEST(records_turn_fans_raise_switches_and_are_never_dropped_silently)
{
    VwrPlan plan = { .blocks = { { { 129, 115, 384, 138 } } } };
    forge_record(&plan, cell_of(0, 0, 0), 2, "\1", 1);
    forge_record(&plan, cell_of(1, 0, 0), 2, "\1", 1);
    forge_record(&plan, cell_of(2, 0, 0), 6, "\1", 1);
    forge_record(&plan, cell_of(0, 0, 0), 3, "ab", 2);
    forge_record(&plan, cell_of(0, 0, 0), 4, "abcd", 4);
    forge_record(&plan, cell_of(0, 0, 0), 99, "", 0);
    forge_object(&plan, 12, TRIP, 47);
    forge_object(&plan, 29, TRIP, 47);
    Warnings warnings;
    World *world = load(&plan, &warnings);
    ck_assert_str_eq(block_name(world_block(world, cell_of(0, 0, 0))), "fan+z");
    ck_assert_str_eq(block_name(world_block(world, cell_of(1, 0, 0))), "wind+z");
    ck_assert_int_eq(world_block(world, cell_of(2, 1, 0)), ID_SWITCH_ON);
    ck_assert_int_eq(world_block(world, cell_of(3, 0, 0)), ID_BAR);
    ck_assert_int_eq(world_block(world, cell_of(1, 2, 3)), ID_AIR);
    ck_assert(world->objects[0].kind == OBJECT_CRATE && world->objects[0].route.out == 0);
    ck_assert(world->contacts == CONTACTS_STANDARD && world->sign_count == 1);
    ck_assert_str_eq(world->lacks, "This world is played without ammunition.");
    static const char *const TOLD[] = { "ammunition", "picture: 1", "unknown type: 1" };
    for (size_t i = 0; i < COUNT_OF(TOLD); i++) {
        assert_warning(&warnings, TOLD[i]);
    }
    world_destroy(world);
}
END_TEST

START_TEST(a_spawn_is_not_found_beside_a_mine)
{
    VwrPlan plan = { .blocks = { { { 35, 35, 35, 35, ID_LAVA } } } };
    forge_object(&plan, 2, (const float[]){ 11, 1, 10, 11, 1, 10, 0, 0, 0, 0, 0 }, 45);
    Warnings warnings;
    World *world = load(&plan, &warnings);
    ck_assert(vec3_equal(world->spawn, cell_floor(cell_of(3, 1, 0))));
    world_destroy(world);
}
END_TEST

/* Its palette has three entries, so the packed indices begin 30 bytes into the chunk. */
static Buffer sound_file(void)
{
    VwrPlan plan = { .spawn = cell_of(11, 2, 11), .blocks = { { { 35, 378 } } } };
    forge_object(&plan, 1, TRIP, 47);
    forge_record(&plan, cell_of(1, 2, 3), 7, "\x02", 1);
    return forge_vwr(&plan);
}

enum { METADATA = FORGED_CHUNK + 30 + 256 };

static const struct {
    uint32_t offset;
    uint8_t value;
    const char *message;
} FAULTS[] = {
    { 4, 3, "version 3" },
    { 5, 16, "header is corrupt" },
    { 6, 3, "header is corrupt" },
    { 6, 52, "a side of 520 passes the limit of 512" },
    { 7, 2, "unknown flags" },
    { 15, 255, "cut short" },
    { 28, 0, "spawn is outside" },
    { 32, 21, "spawn is outside" },
    { FORGED_TABLE + 7, 255, "chunk 1 0 1: the file is cut short" },
    { FORGED_TABLE + 12, 2, "outside the world" },
    { FORGED_TABLE + 12, 0, "twice" },
    { FORGED_TABLE + 38, 0, "does not begin as a chunk" },
    { FORGED_CHUNK + 4, 3, "does not begin as a chunk" },
    { FORGED_CHUNK + 6, 0, "does not go with 0 bits" },
    { FORGED_CHUNK + 7, 0, "header is corrupt" },
    { FORGED_CHUNK + 23, 255, "too short" },
    { FORGED_CHUNK + 30, 3, "the index 3 is beyond its palette" },
    { METADATA + 4, 2, "metadata does not begin" },
    { METADATA + 8, 1, "do not fill" },
    { METADATA + 11, 255, "do not fill" },
    { METADATA + 13, 4, "for cell 1024" },
    { METADATA + 18, 46, "cannot have 46 bytes" },
};

START_TEST(a_fault_is_named)
{
    Buffer file = sound_file();
    file.data[FAULTS[_i].offset] = FAULTS[_i].value;
    forged_refusal(&file, FAULTS[_i].message);
}
END_TEST

START_TEST(a_number_that_is_none_or_out_of_all_range_is_refused)
{
    float fields[COUNT_OF(TRIP)];
    memcpy(fields, TRIP, sizeof fields);
    fields[_i / 2] = _i % 2 ? NAN : 1e30F;
    VwrPlan plan = { .record_count = 0 };
    forge_object(&plan, 1, fields, 47);
    Buffer file = forge_vwr(&plan);
    forged_refusal(&file, "impossible place or time");
}
END_TEST

START_TEST(a_table_that_uses_one_payload_everywhere_is_refused)
{
    enum { SIDE = 51, COUNT = SIDE * SIDE * SIDE };
    Buffer file = sound_file();
    const size_t size = file.size;
    file.data[6] = SIDE;
    store_u32(file.data + 8, COUNT);
    store_u32(file.data + 12, (uint32_t)size);
    for (uint32_t i = 0; i < COUNT; i++) {
        put(&file, FORGED_CHUNK, 8);
        put(&file, size - FORGED_CHUNK, 4);
        put(&file, i % SIDE, 2);
        put(&file, i / SIDE % SIDE, 2);
        put(&file, i / SIDE / SIDE, 4);
    }
    forged_refusal(&file, "its chunks take more than the limit of 64 MiB");
}
END_TEST

START_TEST(a_cut_or_damaged_file_does_no_harm)
{
    Buffer file =
        _i ? sound_file() : forge_vwr(&(VwrPlan){ .old_header = true, .old_chunk = true });
    forged_damage(&file);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("vwr", objects_of_both_sizes_keep_their_places_and_times,
                            starts_take_their_headings_from_a_record_before_or_after,
                            records_turn_fans_raise_switches_and_are_never_dropped_silently,
                            a_spawn_is_not_found_beside_a_mine,
                            a_table_that_uses_one_payload_everywhere_is_refused);
    suite_add_loop(suite, every_width_of_index_is_read_in_both_versions, 4 * COUNT_OF(PALETTES));
    suite_add_loop(suite, an_old_saw_is_a_floor_with_a_blade_above_it, 2);
    suite_add_loop(suite, a_fault_is_named, COUNT_OF(FAULTS));
    suite_add_loop(suite, a_number_that_is_none_or_out_of_all_range_is_refused, 2 * COUNT_OF(TRIP));
    suite_add_loop(suite, a_cut_or_damaged_file_does_no_harm, 2);
    return suite;
}
