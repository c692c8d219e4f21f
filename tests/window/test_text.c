/* The system's fonts, and the canvas on a real context. */
#include <stdlib.h>
#include <utf8proc.h>

#include "client/app/graphics.h"
#include "client/linux/leak_check.h"
#include "client/ui/field.h"
#include "shared/base/memory.h"
#include "tests/support/suite.h"
#include "tests/window/desktop.h"

enum { FIRST_IDEOGRAPH = 0x4E00, LEAST_UNKNOWN = 1 << 16 /* No face has so many glyphs. */ };

static Font *open_font(void)
{
    Error error;
    Font *font = font_open(&error);
    ck_assert_msg(font, "%s", error.text);
    return font;
}

static uint32_t symbol_at(Font *font, const char *text, size_t index)
{
    const Lettering line = font_letter(font, text);
    ck_assert_uint_lt(index, line.count);
    return line.letters[index].symbol.index;
}

static const char *const NAMES[] = { "山水", "そら", "하늘", "سماء", "שמש", "आकाश", "ฟ้า", "Небо" };

START_TEST(each_script_finds_a_font)
{
    Font *font = open_font();
    const Lettering line = font_letter(font, NAMES[_i]);
    ck_assert_uint_ge(line.count, 2);
    for (size_t i = 0; i < line.count; i++) {
        const Symbol symbol = line.letters[i].symbol;
        ck_assert(symbol.index > 0 && symbol.index < LEAST_UNKNOWN);
        Ink ink = font_ink(symbol, 30, 100);
        ck_assert_int_gt(ink.image.width, 0);
        image_free(&ink.image);
    }
    font_close(font);
}
END_TEST

START_TEST(letters_are_joined_and_ordered)
{
    Font *font = open_font();
    ck_assert_uint_eq(symbol_at(font, "אב", 0), symbol_at(font, "ב", 0));
    ck_assert_float_gt(font_caret(font, "אב", 0), font_caret(font, "אב", strlen("אב")));
    ck_assert_uint_ne(symbol_at(font, "عع", 0), symbol_at(font, "ع", 0));
    /* The vowel is typed after its consonant, and written before it. */
    ck_assert_uint_eq(symbol_at(font, "कि", 1), symbol_at(font, "क", 0));
    font_close(font);
}
END_TEST

typedef struct DrawingBoard {
    Desktop *desktop;
    Graphics graphics;
} DrawingBoard;

static Canvas *board_open(DrawingBoard *board)
{
    char name[32];
    Error error;
    board->desktop = desktop_open();
    snprintf(name, sizeof name, ":%ld", board->desktop->display);
    setenv("DISPLAY", name, 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    ck_assert_msg(graphics_open(&board->graphics, (Extent){ 640, 480 }, NULL, &error), "%s",
                  error.text);
    graphics_blank(&board->graphics);
    return &board->graphics.canvas;
}

static void board_close(DrawingBoard *board)
{
    graphics_close(&board->graphics, leak_check);
    desktop_close(board->desktop);
}

static const char *const WRAPS[][3] = {
    { "one two WWWWWWWWWWWW", "one two", "WWWWWWWWWWWW" },
    { "one\ntwo", "one", "two" },
    { "\ntwo", "", "two" },
    { "WWWWWWWWWW", "WWWWWWW", "WWW" },
    { "cut \xE5\xB1", "cut \xE5\xB1", "" },
    { "", "", "" },
};

START_TEST(text_is_wrapped_and_cut_between_characters)
{
    DrawingBoard board;
    const Canvas *canvas = board_open(&board);
    const float width = canvas_text_width(canvas, 22, "WWWWWWW") + 1;
    char line[64];
    for (size_t i = 0; i < COUNT_OF(WRAPS); i++) {
        ck_assert_str_eq(canvas_wrap(canvas, 22, width, WRAPS[i][0], line, sizeof line),
                         WRAPS[i][2]);
        ck_assert_str_eq(line, WRAPS[i][1]);
    }
    ck_assert_str_eq(canvas_wrap(canvas, 22, -5, "山水", line, sizeof line), "水");
    ck_assert_str_eq(canvas_wrap(canvas, 22, width, "山水", line, 6), "水");
    ck_assert_str_eq(canvas_tail(canvas, 22, canvas_text_width(canvas, 22, "水山") + 1, "山山水山"),
                     "水山");
    board_close(&board);
}
END_TEST

/* Of the pixels above a row. */
static int32_t count_white(Canvas *canvas, int32_t rows)
{
    canvas_flush(canvas);
    Image image = framebuffer_capture(canvas->extent);
    int32_t count = 0;
    for (int32_t i = 0; i < image.width * rows; i++) {
        count += image.pixels[i].r > 200;
    }
    image_free(&image);
    return count;
}

START_TEST(a_frame_may_have_more_characters_than_the_texture_holds)
{
    DrawingBoard board;
    Canvas *canvas = board_open(&board);
    int32_t white[2];
    for (int32_t flooded = 0; flooded < 2; flooded++) {
        graphics_blank(&board.graphics);
        canvas_text(canvas, 10, 40, (TextStyle){ 40, WHITE, ALIGN_LEFT }, "Before");
        /* Large ones fill the texture, and small ones its index. */
        for (int32_t i = 0; i < flooded * 8000; i++) {
            uint8_t text[5] = { 0 };
            utf8proc_encode_char(FIRST_IDEOGRAPH + i, text);
            canvas_text(canvas, 10, 600, (TextStyle){ i < 3000 ? 62 : 9, WHITE, ALIGN_LEFT },
                        (const char *)text);
        }
        canvas_text(canvas, 10, 100, (TextStyle){ 40, WHITE, ALIGN_LEFT }, "そら");
        white[flooded] = count_white(canvas, 100);
        glyphs_clear(canvas->glyphs);
    }
    ck_assert_int_gt(white[0], 0);
    ck_assert_int_eq(white[1], white[0]);
    board_close(&board);
}
END_TEST

START_TEST(what_is_being_composed_is_underlined_and_has_the_candidates_beside_it)
{
    DrawingBoard board;
    Canvas *canvas = board_open(&board);
    const Rect box = { 30, 30, 600, 40 };
    const double caret_off = 0.75;
    field_draw(canvas, box, (Field){ "Hi そら", &(Composition){ .caret = 0 }, false, 22 },
               caret_off);
    const int32_t typed = count_white(canvas, 100);
    graphics_blank(&board.graphics);
    field_draw(canvas, box, (Field){ "Hi ", &(Composition){ { "そら" }, 0 }, false, 22 },
               caret_off);
    ck_assert_int_ge(count_white(canvas, 100), typed + 20);

    graphics_present(&board.graphics);
    const SDL_Rect beside = board.graphics.window.candidates;
    ck_assert_int_eq(beside.x, (int)((box.x + canvas_text_width(canvas, 22, "Hi ")) * 2 / 3));
    ck_assert_int_eq(beside.y, 20);
    board_close(&board);
}
END_TEST

Suite *test_suite(void)
{
    desktop_require("command -v Xvfb; for l in ja ko hi th; do fc-list :lang=$l | grep -q .; done");
    Suite *suite =
        SUITE_OF("text", letters_are_joined_and_ordered, text_is_wrapped_and_cut_between_characters,
                 a_frame_may_have_more_characters_than_the_texture_holds,
                 what_is_being_composed_is_underlined_and_has_the_candidates_beside_it);
    suite_add_loop(suite, each_script_finds_a_font, COUNT_OF(NAMES));
    return suite;
}
