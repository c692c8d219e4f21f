#include "shared/formats/packed_world.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

static const char ODD[] =
    "name Ödd\nsize 37 20 18\nmovement stepper\nunderside void\ncamera side\n"
    "sky 102030 a0b0c0\nspawn 1.5 2 -3 270\nfill -18 0 -9  18 16 8 stone\n"
    "ball -9 0 -9  9 19 8 water\nblock 3 3 3 door-red\nblock 4 4 4 4095\n"
    "object lift 0 1 0 to 3 4 5 speed 2 rest 1 head-start 0.5\n"
    "object conveyor 1 1 1 yaw 180\nobject treasure 2 2 2\nsign 0 5 0 Hello there\n";

START_TEST(a_downloaded_world_is_the_same_world)
{
    World *world = world_from_text(ODD);
    PackedWorld packed = world_pack(world);
    Error error = { "" };
    World *copy = world_unpack(&packed.label, buffer_bytes(&packed.bytes), &error);
    ck_assert_msg(copy, "%s", error.text);
    ck_assert_str_eq(copy->name, "Ödd");
    ck_assert(copy->movement == PROFILE_STEPPER && copy->underside == UNDERSIDE_VOID &&
              copy->view == VIEW_SIDE);
    ck_assert(copy->sky.zenith == 0x102030 && copy->sky.horizon == 0xA0B0C0);
    ck_assert(vec3_equal(copy->spawn, world->spawn) && copy->spawn_yaw == 270 * DEGREE);
    ck_assert(copy->object_count == 3 && copy->treasure_count == 1 && copy->mechanisms.count == 1);
    ck_assert_mem_eq(copy->objects, world->objects, 3 * sizeof(Object));
    ck_assert_str_eq(copy->signs[0].text, "Hello there");
    FOR_EACH_CELL (cell, world->bounds) {
        if (world_block(copy, cell) != world_block(world, cell)) {
            ck_abort_msg("%d %d %d differs", cell.x, cell.y, cell.z);
        }
    }
    ck_assert_uint_lt(packed.label.packed_size, packed.label.plain_size / 10);
    buffer_free(&packed.bytes);
    world_destroy(copy);
    world_destroy(world);
}
END_TEST

START_TEST(a_world_that_no_file_could_give_is_refused)
{
    World *world = world_from_text(ODD);
    world->spawn.x += _i == 0 ? 100 * BLOCK : 0;
    world->objects[0].route.back *= _i != 1;
    world->objects[0].route.to.y -= _i == 2 ? 50 * BLOCK : 0;
    world->grid.chunks[0].cells[0] = _i == 3 ? BLOCK_ID_COUNT : 0;
    world->grid.chunk_count -= _i == 4;
    Buffer plain = { 0 };
    world_encode(world, &plain);
    world->grid.chunk_count += _i == 4;
    Error error;
    ck_assert_ptr_null(world_decode(buffer_bytes(&plain), &error));
    buffer_free(&plain);
    world_destroy(world);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("world pack", a_downloaded_world_is_the_same_world);
    suite_add_loop(suite, a_world_that_no_file_could_give_is_refused, 5);
    return suite;
}
