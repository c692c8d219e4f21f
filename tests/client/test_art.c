#include "client/render/atlas.h"
#include "shared/base/memory.h"
#include "shared/sim/object_kinds.h"
#include "tests/client/studio.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

enum { LAST_ORIGINAL_TILE = 440 };

static bool is_invisible(int32_t id)
{
    return id == ID_INVISIBLE_WALL || id == ID_BOUNDARY;
}

static const char *picture_name(const Art *art, const BlockArt *block)
{
    return art->block_sheet.clips[block->clips[PICTURE_SIDE]].name;
}

START_TEST(every_original_tile_and_named_block_has_a_look_of_its_own)
{
    Art *art = shipped_art();
    for (int32_t id = 1; id < BLOCK_ID_COUNT; id++) {
        if (!is_invisible(id) && (id <= LAST_ORIGINAL_TILE || block_name((BlockId)id))) {
            const BlockArt *block = &art->blocks[id];
            ck_assert_msg(block->shape != SHAPE_NONE &&
                              strcmp(picture_name(art, block), "unknown") != 0,
                          "block %d has no look", id);
        }
    }
    art_destroy(art);
}
END_TEST

START_TEST(a_block_shows_the_clip_of_its_name_if_there_is_one)
{
    Art *art = shipped_art();
    for (size_t i = 0; i < BLOCK_TYPE_COUNT; i++) {
        const BlockType *type = &BLOCK_TYPES[i];
        const BlockArt *block = &art->blocks[type->first];
        const Clip *clip = type->name ? sheet_find(&art->block_sheet, type->name) : NULL;
        ck_assert_msg(!clip ||
                          memchr(block->clips, (int)(clip - art->block_sheet.clips), PICTURE_COUNT),
                      "%s looks like %s", type->name, picture_name(art, block));
    }
    art_destroy(art);
}
END_TEST

START_TEST(what_looks_solid_is_solid_and_what_changes_is_a_fixture)
{
    /* Without dynamite, a drip would never change. */
    Studio *studio = studio_open("spawn 0 0 0\nobject dynamite 0 0 4\n");
    for (int32_t id = 1; id < BLOCK_ID_COUNT; id++) {
        const BlockKind kind = world_kind(studio->world, (BlockId)id);
        const BlockBehaviour *behaviour = &BLOCK_BEHAVIOURS[kind];
        const Shape shape = art_shape(studio->art, studio->world, (BlockId)id);
        if (behaviour->memory != MEMORY_NONE || behaviour->period > 0 ||
            behaviour->solidity == SOLID_WHILE_ACTIVE) {
            ck_assert_msg(shape == SHAPE_FIXTURE, "block %d changes", id);
        } else if (kind == BLOCK_PROP || kind == BLOCK_RAIL) {
            ck_assert_msg(shape == SHAPE_PLANT || shape == SHAPE_PANEL, "block %d is scenery", id);
        } else if (!is_invisible(id)) {
            ck_assert_msg((shape == SHAPE_CUBE) == (behaviour->solidity == SOLID_ALWAYS),
                          "block %d misleads", id);
        }
    }
    studio_close(studio);
}
END_TEST

START_TEST(every_kind_of_object_has_a_picture)
{
    Art *art = shipped_art();
    for (ObjectKind kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        const ObjectRule *rule = &OBJECT_RULES[kind];
        ck_assert_ptr_nonnull(rule->name);
        const char *name =
            shape_cube_clip(kind) ? picture_name(art, &art->cubes[kind]) : art->objects[kind]->name;
        ck_assert_contains(name, rule->name);
    }
    art_destroy(art);
}
END_TEST

static bool is_white(Colour colour)
{
    return colour.a > 200 && colour.r > 245 && colour.g > 245 && colour.b > 200;
}

/* The share of a cell that is white in the first picture of one clip and not of the other. */
static float white_difference(const Sheet *sheet, const char *first, const char *second)
{
    const Colour *a = sheet_cell(sheet, clip_frame(sheet_find(sheet, first), 0, 0).cell);
    const Colour *b = sheet_cell(sheet, clip_frame(sheet_find(sheet, second), 0, 0).cell);
    int32_t count = 0;
    for (int32_t y = 0; y < sheet->cell_size; y++) {
        for (int32_t x = 0; x < sheet->cell_size; x++) {
            const int32_t at = y * sheet->image.width + x;
            count += is_white(a[at]) != is_white(b[at]);
        }
    }
    return (float)count / (float)(sheet->cell_size * sheet->cell_size);
}

static const char *const MARKED[][4] = {
    { "key-red", "key-green", "key-blue" },
    { "door-red", "door-green", "door-blue" },
    { "teleporter-1", "teleporter-2", "teleporter-3", "teleporter-4" },
    { "switch-on", "switch-off" },
};

START_TEST(what_differs_in_colour_has_a_white_mark_that_differs_too)
{
    Art *art = shipped_art();
    const Sheet *sheet = _i == 0 ? &art->object_sheet : &art->block_sheet;
    const char *const *names = MARKED[_i];
    for (size_t i = 0; i < COUNT_OF(MARKED[0]) && names[i]; i++) {
        for (size_t j = 0; j < i; j++) {
            const float share = white_difference(sheet, names[i], names[j]);
            ck_assert_msg(share > 0.015F, "%s and %s: %.3f", names[i], names[j], (double)share);
        }
    }
    art_destroy(art);
}
END_TEST

START_TEST(missing_art_names_the_file)
{
    Error error;
    ck_assert_ptr_null(art_load(BLUPI_TESTS, NULL, &error));
    ck_assert_contains(error.text, "blocks.png: No such file");
}
END_TEST

START_TEST(a_skin_must_have_the_size_of_the_original)
{
    static const struct {
        int32_t width, height;
        const char *complaint;
    } SKINS[] = { { 600, 2040, NULL }, { 64, 64, "this is 64 x 64" }, { 5000, 2, "at most 4096" } };
    SCRATCH(scratch);
    const Path path = scratch_path(&scratch, "skin.png");
    for (size_t i = 0; i < COUNT_OF(SKINS); i++) {
        Error error;
        Image image = image_create(SKINS[i].width, SKINS[i].height);
        ck_assert(image_save(&image, path.text, &error));
        image_free(&image);
        Art *art = art_load(path_of_asset("sprites").text, path.text, &error);
        ck_assert_int_eq(art == NULL, SKINS[i].complaint != NULL);
        if (SKINS[i].complaint) {
            ck_assert_contains(error.text, SKINS[i].complaint);
        }
        art_destroy(art);
    }
}
END_TEST

/* Which WebGL is sure to take. */
static void check_atlas_fits(const Art *art)
{
    Atlas atlas = atlas_build(art);
    ck_assert_int_le(atlas.width, 4096);
    ck_assert_int_le(atlas.height, 4096);
    int64_t widths[ATLAS_LEVELS] = { 0 };
    for (const AtlasStrip *strip = atlas.strips; strip < atlas.strips + ATLAS_STRIPS; strip++) {
        for (int32_t i = 0; i < strip->mipmaps.count; i++) {
            widths[strip->first_level + i] += strip->mipmaps.levels[i].width;
        }
    }
    for (int32_t level = 0; level < ATLAS_LEVELS; level++) {
        ck_assert_int_eq(widths[level], atlas.width >> level);
    }
    atlas_free(&atlas);
}

START_TEST(the_atlas_is_whole_at_every_level_and_not_too_large)
{
    Art *art = shipped_art();
    check_atlas_fits(art);
    art_destroy(art);
}
END_TEST

START_TEST(blupi_is_doubled_sharply_and_cell_by_cell)
{
    /* Two cells. The first goes from black to white, and the second is grey. */
    static const uint8_t LINE[] = { 0, 0, 255, 255, 90, 90, 90, 90 };
    static const uint8_t DOUBLED[] = { 0, 0, 0, 57, 197, 255, 255, 255, 90, 90 };
    Art *art = memory_new(1, sizeof *art);
    art->blupi_sheet = (Sheet){ .image = image_create(8, 8), .cell_size = 4 };
    for (int32_t y = 0; y < 8; y++) {
        for (int32_t x = 0; x < 8; x++) {
            *image_at(&art->blupi_sheet.image, x, y) = (Colour){ LINE[x], LINE[y], 0, UINT8_MAX };
        }
    }
    Atlas atlas = atlas_build(art);
    for (int32_t i = 0; i < (int32_t)COUNT_OF(DOUBLED); i++) {
        ck_assert_uint_eq(image_at(&atlas.doubled_blupi, i, 5)->r, DOUBLED[i]);
        ck_assert_uint_eq(image_at(&atlas.doubled_blupi, 5, i)->g, DOUBLED[i]);
    }
    atlas_free(&atlas);
    Mipmaps mipmaps = mipmaps_of(&art->blupi_sheet.image, 3);
    ck_assert_uint_eq(image_at(&mipmaps.levels[2], 0, 1)->r, 128);
    ck_assert_uint_eq(image_at(&mipmaps.levels[2], 0, 1)->g, 90);
    mipmaps_free(&mipmaps);
    art_destroy(art);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("art", a_skin_must_have_the_size_of_the_original,
                            every_original_tile_and_named_block_has_a_look_of_its_own,
                            a_block_shows_the_clip_of_its_name_if_there_is_one,
                            what_looks_solid_is_solid_and_what_changes_is_a_fixture,
                            every_kind_of_object_has_a_picture, missing_art_names_the_file,
                            the_atlas_is_whole_at_every_level_and_not_too_large,
                            blupi_is_doubled_sharply_and_cell_by_cell);
    suite_add_loop(suite, what_differs_in_colour_has_a_white_mark_that_differs_too,
                   COUNT_OF(MARKED));
    return suite;
}
