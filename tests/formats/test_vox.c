/* Reading MagicaVoxel's scenes. */
#include <stdio.h>

#include "shared/base/memory.h"
#include "tests/formats/forge.h"
#include "tests/support/suite.h"

/* A corner, and an arm along each of their axes. With no palette: white, red, green and blue. */
static const Voxel TRIPOD[] = {
    { 0, 0, 0, 1 }, { 2, 0, 0, 36 }, { 0, 3, 0, 186 }, { 0, 0, 4, 211 }
};
static const uint32_t TRIPOD_COLOURS[] = { 0xFFFFFF, 0xFF0000, 0x00FF00, 0x0000FF };

static Buffer tripod_body(void)
{
    Buffer body = { 0 };
    forge_model(&body, cell_of(3, 4, 5), TRIPOD, COUNT_OF(TRIPOD));
    return body;
}

static World *load(Buffer *body, Warnings *warnings)
{
    Buffer file = forge_vox(body);
    return forged_world(&file, warnings);
}

static void refuse(Buffer *body, const char *message)
{
    Buffer file = forge_vox(body);
    forged_refusal(&file, message);
}

START_TEST(an_old_file_shows_its_first_model_with_y_and_z_exchanged)
{
    Buffer body = tripod_body();
    forge_model(&body, cell_of(9, 9, 9), TRIPOD, 1);
    forge_chunk(&body, "MATT", &(Buffer){ 0 });
    Warnings warnings;
    World *world = load(&body, &warnings);
    ck_assert(cell_equal(world->grid.size, cell_of(3, 5, 4)));
    ck_assert_uint_eq(colour_at(world, -1, 0, -2), 0xFFFFFF);
    ck_assert_uint_eq(colour_at(world, 1, 0, -2), 0xFF0000);
    ck_assert_uint_eq(colour_at(world, -1, 0, 1), 0x00FF00);
    ck_assert_uint_eq(colour_at(world, -1, 4, -2), 0x0000FF);
    ck_assert_uint_eq(count_blocks(world), 4);
    assert_warning(&warnings, "animation frame: 1 left out");
    world_destroy(world);
}
END_TEST

START_TEST(colours_come_from_the_files_palette_or_the_default_one)
{
    static const Voxel ROW[] = {
        { 0, 0, 0, 2 }, { 1, 0, 0, 215 }, { 2, 0, 0, 216 }, { 3, 0, 0, 236 }, { 4, 0, 0, 255 }
    };
    static const uint32_t DEFAULTS[] = { 0xFFFFCC, 0x000033, 0xEE0000, 0x0000EE, 0x111111 };
    Buffer body = { 0 };
    forge_model(&body, cell_of(5, 1, 1), ROW, COUNT_OF(ROW));
    Buffer palette = { 0 };
    for (uint32_t entry = 0; entry < 256; entry++) {
        put(&palette, 0xFF302000 + entry, 4);
    }
    forge_chunk(&body, _i ? "RGBA" : "NOTE", &palette);
    Warnings warnings;
    World *world = load(&body, &warnings);
    for (int32_t i = 0; i < 5; i++) {
        const uint32_t own = (ROW[i].index - 1U) << 16 | 0x2030;
        ck_assert_uint_eq(colour_at(world, i - 2, 0, 0), _i ? own : DEFAULTS[i]);
    }
    world_destroy(world);
}
END_TEST

/* Multiplies by the matrix that a rotation's byte stands for. */
static Cell rotated(int32_t bits, Cell in)
{
    const int32_t columns[] = { bits & 3, bits >> 2 & 3, 3 - (bits & 3) - (bits >> 2 & 3) };
    Cell out;
    for (int32_t row = 0; row < 3; row++) {
        out.at[row] = bits & 16 << row ? -in.at[columns[row]] : in.at[columns[row]];
    }
    return out;
}

/* Inside a model 40 a side that pins the coordinates, a tripod is turned and moved,
 * inside a group that is turned too. The sums are in half cells, on the voxels' centres. */
START_TEST(every_rotation_turns_a_model_about_its_pivot)
{
    static const int32_t ORDERS[] = { 4, 8, 1, 9, 2, 6 };
    const int32_t bits = ORDERS[_i % 6] | _i / 6 << 4;
    char text[16];
    snprintf(text, sizeof text, "%d", bits);
    Buffer body = tripod_body();
    forge_model(&body, cell_of(40, 40, 40), &(Voxel){ 0, 0, 0, 9 }, 1);
    forge_shape(&body, 70, 0);
    forge_shape(&body, 9, 1);
    forge_transform(&body, (VoxMove){ 5, 70, .rotation = text, .translation = "3 -5 7" });
    forge_transform(&body, (VoxMove){ 2, 5, .rotation = "17" });
    forge_group(&body, 1, (const uint32_t[]){ 2, 9 }, 2);
    forge_transform(&body, (VoxMove){ 0, 1, .layer = UINT32_MAX });
    Warnings warnings;
    World *world = load(&body, &warnings);
    for (size_t i = 0; i < COUNT_OF(TRIPOD); i++) {
        const Voxel *v = &TRIPOD[i];
        const Cell from_pivot = cell_of(2 * v->x - 1, 2 * v->y - 3, 2 * v->z - 3);
        const Cell at = rotated(17, cell_add(rotated(bits, from_pivot), cell_of(6, -10, 14)));
        ck_assert_uint_eq(colour_at(world, (at.x - 1) / 2, 20 + (at.z - 1) / 2, (at.y - 1) / 2),
                          TRIPOD_COLOURS[i]);
    }
    world_destroy(world);
}
END_TEST

/* Three tripods, of which the second is hidden and the third is on a hidden layer. */
static Buffer layered_body(void)
{
    Buffer body = tripod_body();
    forge_group(&body, 0, (const uint32_t[]){ 1, 2, 3 }, 3);
    forge_transform(&body, (VoxMove){ 1, 4, .layer = 1, .rotation = "4" });
    forge_transform(&body, (VoxMove){ 2, 4, .translation = "10 0 0", .hidden = true });
    forge_transform(&body, (VoxMove){ 3, 4, .layer = 2, .translation = "20 0 0" });
    forge_shape(&body, 4, 0);
    forge_layer(&body, 1, false);
    forge_layer(&body, 2, true);
    return body;
}

START_TEST(hidden_nodes_and_layers_are_left_out)
{
    Buffer body = layered_body();
    Warnings warnings;
    World *world = load(&body, &warnings);
    ck_assert_uint_eq(count_blocks(world), 4);
    ck_assert_int_eq(world->grid.size.x, 3);
    assert_warning(&warnings, "hidden node: 2 left out");
    world_destroy(world);
}
END_TEST

START_TEST(the_spawn_is_in_the_open_and_not_on_the_spire)
{
    Voxel voxels[9 * 9 + 1] = { { 8, 8, 5, 1 } };
    for (uint8_t i = 0; i < 9 * 9; i++) {
        voxels[i + 1] = (Voxel){ i % 9, i / 9, 0, 1 };
    }
    Buffer body = { 0 };
    forge_model(&body, cell_of(17, 17, 6), voxels, COUNT_OF(voxels));
    Warnings warnings;
    World *world = load(&body, &warnings);
    const Cell cell = cell_at(world->spawn);
    ck_assert(cell.y == 1 && cell.x >= -5 && cell.x <= -3 && cell.z >= -5 && cell.z <= -3);
    world_destroy(world);
}
END_TEST

static const struct {
    VoxMove move; /* Of the tripod, which is shape 2, beside another that stays put. */
    const char *message;
} FAULTS[] = {
    { { 1, .child = 0 }, "form a loop" },
    { { 1, .child = 1 }, "form a loop" },
    { { 1, .child = 9 }, "node 9, which is missing" },
    { { 2, .child = 2 }, "two nodes with the id 2" },
    { { 1, 2, .rotation = "5" }, "5 is not a rotation" },
    { { 1, 2, .rotation = "3" }, "3 is not a rotation" },
    { { 1, 2, .rotation = "x" }, "a rotation is malformed" },
    { { 1, 2, .translation = "1 2" }, "a translation is malformed" },
    { { 1, 2, .translation = "1 2 99999999999" }, "a translation is malformed or too large" },
    { { 1, 2, .translation = "510 0 0" }, "the scene is 513 x 4 x 5, and the limit is 512" },
};

START_TEST(a_fault_in_the_graph_is_named)
{
    Buffer body = tripod_body();
    forge_group(&body, 0, (const uint32_t[]){ 1, 2 }, 2);
    forge_transform(&body, FAULTS[_i].move);
    forge_shape(&body, 2, 0);
    refuse(&body, FAULTS[_i].message);
}
END_TEST

START_TEST(a_fault_in_a_model_is_named)
{
    Buffer body = { 0 };
    refuse(&body, "no visible voxels");
    forge_model(&body, cell_of(3, 4, 4), TRIPOD, COUNT_OF(TRIPOD));
    refuse(&body, "the voxel 0 0 4 is outside its model");
    forge_model(&body, cell_of(3, -4, 5), TRIPOD, 1);
    refuse(&body, "passes the limit of 512");
    forge_shape(&body, 0, 0);
    refuse(&body, "model 0, which is missing");
    forge_chunk(&body, "RGBA", &(Buffer){ 0 });
    refuse(&body, "a RGBA chunk is too short");
}
END_TEST

/* Each group holds the next twice, so a few hundred bytes ask for a power of two of copies. */
START_TEST(a_small_file_that_unfolds_without_end_is_refused)
{
    static const Voxel MANY[1 << 13] = { { 0, 0, 0, 1 } };
    const uint32_t depth = _i ? 60 : 16;
    Buffer body = { 0 };
    forge_model(&body, cell_of(1, 1, 1), MANY, COUNT_OF(MANY));
    for (uint32_t id = 0; id < depth; id++) {
        forge_group(&body, id, (const uint32_t[]){ id + 1, id + 1 }, 2);
    }
    forge_shape(&body, depth, 0);
    refuse(&body, _i ? "unfolds to more than the limit" : "writes more than the limit");
}
END_TEST

START_TEST(a_cut_or_damaged_file_does_no_harm)
{
    Buffer body = layered_body();
    Buffer file = forge_vox(&body);
    forged_damage(&file);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("vox", an_old_file_shows_its_first_model_with_y_and_z_exchanged,
                            hidden_nodes_and_layers_are_left_out,
                            the_spawn_is_in_the_open_and_not_on_the_spire,
                            a_fault_in_a_model_is_named, a_cut_or_damaged_file_does_no_harm);
    suite_add_loop(suite, colours_come_from_the_files_palette_or_the_default_one, 2);
    suite_add_loop(suite, every_rotation_turns_a_model_about_its_pivot, 48);
    suite_add_loop(suite, a_fault_in_the_graph_is_named, COUNT_OF(FAULTS));
    suite_add_loop(suite, a_small_file_that_unfolds_without_end_is_refused, 2);
    return suite;
}
