/* A world that is being edited: judged by counting what is meshed, and by the pixels that OpenGL
 * draws, with no window. */
#include <stdlib.h>
#include <string.h>

#include "client/app/graphics.h"
#include "client/linux/leak_check.h"
#include "client/render/palette_icons.h"
#include "shared/base/memory.h"
#include "shared/editing/document.h"
#include "shared/sim/step.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

enum { WIDTH = 192, HEIGHT = 128 };
#define EXTENT ((Extent){ WIDTH, HEIGHT })

/* Chunks meet at 0 along X and Z, and at 16 along Y. The eye sees all eight. */
#define GROUND "size 32 32 32\nunderside void\nspawn 9 1 -9\nfill -16 0 -16 15 0 15 stone\n"

typedef struct Booth {
    Graphics graphics;
    Document *document;
    World *baked; /* While it is played. */
    Overlay overlay;
    CameraPose pose;
} Booth;

static void booth_open(Booth *booth, const char *world_text)
{
    Error error;
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", true);
    *booth = (Booth){ .pose = { .eye = { { 6, 36, -40 } }, .yaw = -8, .pitch = 34, .field = 62 } };
    ck_assert_msg(graphics_open(&booth->graphics, EXTENT, NULL, &error), "%s", error.text);
    World *world = world_from_text(world_text);
    booth->document = document_create(world, (Bytes){ 0 }, &error);
    ck_assert_msg(booth->document, "%s", error.text);
    world_destroy(world);
}

static void booth_close(Booth *booth)
{
    overlay_free(&booth->overlay);
    document_destroy(booth->document);
    graphics_close(&booth->graphics, leak_check);
}

static void edit(Booth *booth, EditKind kind, const char *text)
{
    Error error;
    const Edit edit = { .kind = kind, .text = bytes_of_string(text) };
    ck_assert_msg(document_apply(booth->document, &edit, NULL, &error), "%s: %s", text, error.text);
}

/* Returns how many chunks have been meshed so far. */
static uint32_t shoot(Booth *booth)
{
    const World *world = booth->baked ? booth->baked : document_world(booth->document);
    const Stage stage = stage_of(world, PROFILE_OF_WORLD, MODE_COOP);
    Progress progress;
    progress_init(&progress, world);
    const Player player = player_start(&stage, &progress, 0, 0);
    const BuildScene building = { .testing = booth->baked != NULL };
    const Scene scene = { .stage = &stage,
                          .moment = moment_of(world, &progress, 1),
                          .player = &player,
                          .spectating = true,
                          .document = booth->document,
                          .building = &building };
    const View view = view_of(booth->pose, EXTENT);
    const Overlay *overlay = booth->baked ? NULL : &booth->overlay;
    graphics_scene(&booth->graphics, &(Shot){ .scene = &scene, .view = &view, .overlay = overlay },
                   false);
    progress_free(&progress);
    return renderer_meshings(booth->graphics.renderer);
}

static Image photograph(Booth *booth)
{
    shoot(booth);
    return framebuffer_capture(EXTENT);
}

/* Frees both. */
static int32_t count_differences(Image a, Image b)
{
    int32_t count = 0;
    for (int32_t i = 0; i < a.width * a.height; i++) {
        count += memcmp(&a.pixels[i], &b.pixels[i], sizeof(Colour)) != 0;
    }
    image_free(&a);
    image_free(&b);
    return count;
}

/* Whether the very next frame is what a renderer with no past would draw. */
static bool looks_fresh(Booth *booth)
{
    const Image next = photograph(booth);
    Renderer *seasoned = booth->graphics.renderer;
    booth->graphics.renderer = renderer_create(booth->graphics.gpu, booth->graphics.art);
    const Image fresh = photograph(booth);
    renderer_destroy(booth->graphics.renderer);
    booth->graphics.renderer = seasoned;
    return count_differences(next, fresh) == 0;
}

static const struct {
    const char *text;
    uint32_t meshed;
} EDITS[] = {
    { "block 8 1 8 brick", 1 },
    { "block 0 1 8 brick", 2 },
    { "block 0 1 0 lava", 4 },
    { "block 8 1 8 brick", 0 },
    { "block 4 1 8 rgb:20c0ff", 1 },
    { "block -8 20 4 gold", 2 }, /* Its own chunk, and that of its shadow. */
    { "block -8 20 4 air", 2 },
    { "fill -12 1 -12 -9 3 -12 boundary", 1 },
    { "object lever 3 1 -6 sends a\ngate 6 1 -4 8 3 -4 needs a", 1 },
    { "fill 5 1 -7 5 2 -5 brick", 1 }, /* In the wire's way. */
    { "object treasure -3 1 -3\nsign -5 1 -3 Hello", 0 },
    { "sky 101040 403060\nbackdrop 4\nspawn 1 1 -9", 0 },
};

START_TEST(an_edit_shows_in_the_next_frame_and_only_what_it_touches_is_meshed)
{
    Booth booth;
    booth_open(&booth, GROUND);
    uint32_t before = shoot(&booth);
    for (size_t i = 0; i < COUNT_OF(EDITS); i++) {
        edit(&booth, EDIT_APPLY, EDITS[i].text);
        ck_assert_msg(looks_fresh(&booth), "%s", EDITS[i].text);
        const uint32_t after = shoot(&booth);
        ck_assert_msg(after - before == EDITS[i].meshed, "%s: %u", EDITS[i].text, after - before);
        before = after;
    }

    /* Others build on while we play, and we see that on coming back. */
    booth.baked = document_bake(booth.document);
    edit(&booth, EDIT_APPLY, "block 9 1 9 gold");
    ck_assert(looks_fresh(&booth));
    ck_assert_uint_eq(shoot(&booth), before);
    world_destroy(booth.baked);
    booth.baked = NULL;
    ck_assert(looks_fresh(&booth));
    ck_assert_uint_eq(shoot(&booth), before + 1);

    static const char *const SETTINGS[] = {
        "contacts original", "underside solid", "camera side",
        "spawn 1 1 0",       "camera chase",    "size 40 32 40"
    };
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++) {
        edit(&booth, EDIT_APPLY, SETTINGS[i]);
        ck_assert_msg(looks_fresh(&booth), "%s", SETTINGS[i]);
    }
    for (size_t i = 0; i < COUNT_OF(SETTINGS) + 5; i++) {
        edit(&booth, EDIT_UNDO, "");
        ck_assert_msg(looks_fresh(&booth), "undo %zu", i);
    }
    booth_close(&booth);
}
END_TEST

START_TEST(a_huge_fill_is_meshed_over_several_frames)
{
    Booth booth;
    booth_open(&booth, "size 96 48 96\nspawn 0 0 -45\n");
    uint32_t before = shoot(&booth), frames = 0;
    edit(&booth, EDIT_APPLY, "fill -48 0 -30 47 20 47 brick");
    for (uint32_t after = shoot(&booth); after > before; before = after, after = shoot(&booth)) {
        ck_assert_uint_le(after - before, 24);
        frames++;
    }
    ck_assert_uint_gt(frames, 1);
    ck_assert(looks_fresh(&booth));
    booth_close(&booth);
}
END_TEST

static void add_sample(Overlay *overlay, int32_t sample, const World *clipboard)
{
    static const Vec3 TRAIL[] = { { { 0, BLOCK, 0 } }, { { BLOCK, BLOCK, 0 } } };
    const CellRange box = { cell_of(-2, 0, -2), cell_of(2, 3, 2) };
    const Brush ball = { BRUSH_BALL, box, ID_LAVA, ANY_BLOCK, ANY_BLOCK, 100 };
    const Brush eraser = { BRUSH_BOX, box, ID_AIR, ANY_BLOCK, ANY_BLOCK, 100 };
    const vec3s place = xyz(0, 2, 0);
    switch (sample) {
    case 0:
    case 1:
        overlay_add_blocks(overlay, (PreviewBlocks){ sample == 0 ? ball : eraser, 0 });
        break;
    case 2:
    case 3:
        overlay_add_object(
            overlay, (PreviewObject){ sample == 2 ? OBJECT_LIFT : OBJECT_JEEP, .centre = place });
        break;
    case 4:
        overlay_add_outline(overlay,
                            (Outline){ { cell_of(0, -4, 4), cell_of(3, -2, 6) }, BLACK, false });
        break;
    case 5:
        overlay_add_tether(overlay, (Tether){ TETHER_ROUTE, place, xyz(0, 9, -40), BLACK });
        break;
    case 6:
        overlay_add_pin(overlay, (Pin){ PIN_ALERT, place, BLACK });
        break;
    case 7:
        overlay->paste = (PreviewWorld){ clipboard, 1, cell_of(0, 1, 0) };
        break;
    case 8:
        overlay->plane = (WorkPlane){ true, AXIS_Y, cell_of(0, 1, 0) };
        break;
    default:
        overlay->trail = TRAIL;
        overlay->trail_count = COUNT_OF(TRAIL);
        overlay->trail_colour = BLACK;
    }
}

START_TEST(each_part_of_an_overlay_shows_and_leaves_no_trace)
{
    Booth booth;
    booth_open(&booth, GROUND);
    booth.pose = (CameraPose){ .eye = { { 0, 7, -9 } }, .pitch = 30, .field = 62 };
    World *clipboard = world_from_text("size 3 3 3\nspawn 0 0 0\nblock 1 0 0 gold\n");
    for (int32_t sample = 0; sample < 10; sample++) {
        const Image plain = photograph(&booth);
        add_sample(&booth.overlay, sample, clipboard);
        ck_assert_msg(count_differences(plain, photograph(&booth)) > 3, "sample %d", sample);
        overlay_clear(&booth.overlay);
        ck_assert_msg(looks_fresh(&booth), "sample %d", sample);
    }
    booth.pose.eye = xyz(0, 3, -2.5F); /* An invisible wall is only a thin lattice. */
    const Image plain = photograph(&booth);
    edit(&booth, EDIT_APPLY, "block 0 1 0 boundary");
    ck_assert_int_gt(count_differences(plain, photograph(&booth)), 50);
    world_destroy(clipboard);
    booth_close(&booth);
}
END_TEST

START_TEST(every_block_and_object_has_a_thumbnail)
{
    Booth booth;
    booth_open(&booth, GROUND);
    Graphics *graphics = &booth.graphics;
    PaletteIcons icons = { 0 };
    const IconPlace place = { { { 20, 20 } }, 32 };
    for (size_t i = 0; i <= BLOCK_TYPE_COUNT + OBJECT_KIND_COUNT; i++) {
        graphics_blank(graphics);
        const Image blank = framebuffer_capture(EXTENT);
        if (i < BLOCK_TYPE_COUNT) {
            palette_icons_add_block(&icons, graphics->art, BLOCK_TYPES[i].first, 0xFF8000, place);
        } else if (i == BLOCK_TYPE_COUNT + OBJECT_KIND_COUNT) {
            palette_icons_add_sign(&icons, graphics->art, place);
        } else {
            palette_icons_add_object(&icons, graphics->art, (ObjectKind)(i - BLOCK_TYPE_COUNT),
                                     place);
        }
        palette_icons_flush(&icons, graphics->gpu, EXTENT);
        ck_assert_msg(count_differences(blank, framebuffer_capture(EXTENT)) > 30, "number %zu", i);
    }
    palette_icons_free(&icons);
    booth_close(&booth);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF(
        "draft drawing", an_edit_shows_in_the_next_frame_and_only_what_it_touches_is_meshed,
        a_huge_fill_is_meshed_over_several_frames,
        each_part_of_an_overlay_shows_and_leaves_no_trace, every_block_and_object_has_a_thumbnail);
}
