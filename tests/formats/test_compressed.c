/* Teardown's compressed models, models of unknown kinds, and files in wrappers. */
#include <stdlib.h>

#define ZLIB_CONST
#include <zlib.h>

#include "shared/base/memory.h"
#include "tests/formats/forge.h"
#include "tests/support/suite.h"

/* The same model of 3 x 2 x 2, both ways. */
static const uint8_t CELLS[] = { 1, 0, 36, 0, 186, 0, 0, 0, 0, 0, 0, 211 };
static const Voxel VOXELS[] = {
    { 0, 0, 0, 1 }, { 2, 0, 0, 36 }, { 1, 1, 0, 186 }, { 2, 1, 1, 211 }
};

static Buffer sides(Cell size)
{
    Buffer content = { 0 };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        put(&content, (uint32_t)size.at[axis], 4);
    }
    return content;
}

static void forge_packed(Buffer *body, const char *tag, Cell size, Bytes cells, int flush)
{
    Buffer content = sides(size);
    forge_chunk(body, "SIZE", &content);
    content = sides(size);
    uint8_t packed[4096];
    z_stream stream = { .next_in = cells.data,
                        .avail_in = (uInt)cells.size,
                        .next_out = packed,
                        .avail_out = sizeof packed };
    ck_assert(deflateInit(&stream, Z_BEST_COMPRESSION) == Z_OK && deflate(&stream, flush) >= Z_OK);
    ck_assert_uint_gt(stream.avail_out, 0);
    buffer_append(&content, packed, stream.total_out);
    deflateEnd(&stream);
    forge_chunk(body, tag, &content);
}

static Buffer packed_body(const char *tag, Cell size, int flush)
{
    Buffer body = { 0 };
    forge_packed(&body, tag, size, (Bytes){ CELLS, sizeof CELLS }, flush);
    return body;
}

static void refuse(Buffer body, const char *message)
{
    Buffer file = forge_vox(&body);
    forged_refusal(&file, message);
}

START_TEST(a_compressed_model_is_the_same_as_a_plain_one_finished_or_not)
{
    Buffer bodies[] = { packed_body("TDCZ", cell_of(3, 2, 2), _i ? Z_FINISH : Z_SYNC_FLUSH),
                        { 0 } };
    forge_model(&bodies[1], cell_of(3, 2, 2), VOXELS, COUNT_OF(VOXELS));
    World *worlds[2];
    for (size_t i = 0; i < 2; i++) {
        forge_transform(&bodies[i], (VoxMove){ .child = 1, .rotation = "17" });
        forge_shape(&bodies[i], 1, 0);
        Buffer file = forge_vox(&bodies[i]);
        worlds[i] = forged_world(&file, &(Warnings){ .count = 0 });
    }
    ck_assert_uint_eq(count_blocks(worlds[0]), COUNT_OF(VOXELS));
    FOR_EACH_CELL (cell, worlds[1]->bounds) {
        ck_assert_uint_eq(colour_at(worlds[0], cell.x, cell.y, cell.z),
                          colour_at(worlds[1], cell.x, cell.y, cell.z));
    }
    world_destroy(worlds[0]);
    world_destroy(worlds[1]);
}
END_TEST

START_TEST(a_compressed_model_may_be_longer_than_a_byte_can_count)
{
    const uint8_t cells[300] = { [299] = 36 };
    Buffer body = { 0 };
    forge_packed(&body, "TDCZ", cell_of(300, 1, 1), (Bytes){ cells, sizeof cells }, Z_SYNC_FLUSH);
    Buffer file = forge_vox(&body);
    World *world = forged_world(&file, &(Warnings){ .count = 0 });
    ck_assert_uint_eq(colour_at(world, 149, 0, 0), 0xFF0000);
    world_destroy(world);
}
END_TEST

START_TEST(a_fault_in_a_compressed_model_is_named)
{
    refuse(packed_body("TDCZ", cell_of(3, 2, 3), Z_SYNC_FLUSH), "damaged: it has fewer cells");
    refuse(packed_body("TDCZ", cell_of(3, 2, 1), Z_FINISH), "damaged: it has more cells");
    refuse(packed_body("TDCZ", cell_of(513, 1, 1), Z_FINISH), "passes the limit of 512");
    Buffer body = packed_body("TDCZ", cell_of(3, 2, 2), Z_FINISH);
    body.data[body.size - 1] ^= 1;
    refuse(body, "a compressed model is damaged: incorrect data check");
    body = packed_body("TDCZ", cell_of(3, 2, 2), Z_SYNC_FLUSH);
    Buffer file = forge_vox(&body);
    forged_damage(&file);
}
END_TEST

START_TEST(a_small_file_that_unpacks_without_end_is_refused)
{
    enum { SIDE = 128, COPIES = 129 };
    const Bytes cells = { memory_new((size_t)SIDE * SIDE, SIDE), (size_t)SIDE * SIDE * SIDE };
    Buffer model = { 0 };
    forge_packed(&model, "TDCZ", cell_of(SIDE, SIDE, SIDE), cells, Z_SYNC_FLUSH);
    Buffer body = { 0 };
    for (int32_t i = 0; i < COPIES; i++) {
        buffer_append(&body, model.data, model.size);
    }
    refuse(body, "unpack to more than the limit");
    buffer_free(&model);
    free((void *)cells.data);
}
END_TEST

START_TEST(a_model_of_an_unknown_kind_is_named_wherever_it_stands)
{
    Buffer body = packed_body("XYZQ", cell_of(3, 2, 2), Z_FINISH);
    if (_i == 1) {
        forge_model(&body, cell_of(3, 2, 2), VOXELS, COUNT_OF(VOXELS));
    } else if (_i == 2) {
        memcpy(body.data, "NOTE", 4); /* It has no SIZE before it. */
    }
    forge_shape(&body, 0, 0);
    refuse(body, "model 0 is in a chunk of the unknown kind 'XYZQ'");
}
END_TEST

static const struct {
    size_t offset;
    char start[9];
    const char *named;
} WRAPPED[] = {
    { 0, "\x1f\x8b\x08", "compressed with gzip" },
    { 0, "\x28\xb5\x2f\xfd", "compressed with zstd" },
    { 0, "PK\x03\x04", "a zip archive" },
    { 257, "ustar  ", "a tar archive" },
};

START_TEST(a_file_in_a_wrapper_is_named)
{
    Buffer file = { 0 };
    put(&file, 0, WRAPPED[_i].offset);
    buffer_append(&file, WRAPPED[_i].start, sizeof WRAPPED[_i].start);
    forged_refusal(&file, WRAPPED[_i].named);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("compressed", a_compressed_model_may_be_longer_than_a_byte_can_count,
                            a_fault_in_a_compressed_model_is_named,
                            a_small_file_that_unpacks_without_end_is_refused);
    suite_add_loop(suite, a_compressed_model_is_the_same_as_a_plain_one_finished_or_not, 2);
    suite_add_loop(suite, a_model_of_an_unknown_kind_is_named_wherever_it_stands, 3);
    suite_add_loop(suite, a_file_in_a_wrapper_is_named, COUNT_OF(WRAPPED));
    return suite;
}
