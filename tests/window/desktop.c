#include "tests/window/desktop.h"

#include <arpa/inet.h>
#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/platform/clock.h"
#include "tests/support/suite.h"

/* Small, since the processor draws it. */
enum { WIDTH = 640, HEIGHT = 480, POINTS_HIGH = 720, TOLERANCE = 14, ENOUGH_PIXELS = 10 };
/* Words of an XWD file's header, and the size of an entry of the palette that follows it. */
enum { XWD_HEADER_SIZE = 0, XWD_ROW_SIZE = 12, XWD_COLOURS = 19, XWD_COLOUR_SIZE = 12 };

const Sight SIGHT_PLAY_CHOSEN = { "Play, selected", 0xF08C18, 50, 300, 100, 340 };
const Sight SIGHT_LIVES = { "the heart", 0xF02848, 20, 20, 70, 60 };
const Sight SIGHT_CHAT_CARET = { "the chat's caret", 0xFFD640, 20, 666, 600, 700 };
const Sight SIGHT_CHAT_NAME = { "a name in the chat", 0x9BBBFF, 16, 555, 90, 585 };
const Sight SIGHT_PAUSED = { "Continue, selected", 0xF08C18, 310, 250, 360, 320 };
const Sight SIGHT_INVITING = { "Play, on the invitation", 0xF08C18, 820, 345, 830, 420 };
const Sight SIGHT_FIND = { "the file browser's field", 0xF08C18, 60, 125, 70, 190 };
const Sight SIGHT_WAITING = { "the waiting screen", 0x2F6FC8, 0, 680, 40, 720 };

void desktop_require(const char *line)
{
    Scratch scratch = scratch_open();
    Process process;
    process_start(&process, &scratch, "sh -ec '%s'", line);
    const int status = process_wait(&process);
    scratch_close(&scratch);
    if (status != 0) {
        printf("skipped, since this fails here: %s\n%s", line, process.err);
        exit(EXIT_SKIPPED);
    }
}

Desktop *desktop_open(void)
{
    Desktop *desktop = memory_new(1, sizeof *desktop);
    desktop->scratch = scratch_open();
    /* It picks a free display. With only an abstract socket, it shares no file with any other.
     * Keys do not repeat (-r), or on a busy machine one press could count as several. */
    process_start(
        &desktop->screen, &desktop->scratch,
        "Xvfb -r -displayfd 1 -noreset -nolisten tcp -nolisten unix -fbdir . -screen 0 %dx%dx24",
        WIDTH, HEIGHT);
    while (!strchr(desktop->screen.out, '\n')) {
        ck_assert_msg(process_is_running(&desktop->screen), "Xvfb: %.900s", desktop->screen.err);
        clock_sleep_until(clock_now() + 5 * MILLISECOND);
    }
    desktop->display = strtol(desktop->screen.out, NULL, 10);
    desktop_run(desktop, "install -D -m 600 /dev/null .config/blupi/settings.txt");
    return desktop;
}

void desktop_close(Desktop *desktop)
{
    ck_assert_msg(process_stop(&desktop->client) == 0, "the client: %.2000s", desktop->client.err);
    process_stop(&desktop->screen);
    scratch_close(&desktop->scratch);
    free(desktop);
}

void desktop_start_client(Desktop *desktop, const char *flags)
{
    process_start(
        &desktop->client, &desktop->scratch,
        "env DISPLAY=:%ld LC_ALL=C.UTF-8 SDL_AUDIODRIVER=dummy blupi-client --size %dx%d %s",
        desktop->display, WIDTH, HEIGHT, flags);
}

void desktop_run(Desktop *desktop, const char *line)
{
    Process process;
    process_start(&process, &desktop->scratch, "env DISPLAY=:%ld LC_ALL=C.UTF-8 %s",
                  desktop->display, line);
    ck_assert_msg(process_wait(&process) == 0, "%s: %.900s", line, process.err);
}

static size_t header_word(const Buffer *file, size_t index)
{
    return ntohl(load_u32(file->data + 4 * index));
}

static bool is_near(uint32_t pixel, uint32_t colour)
{
    bool near = true;
    for (int32_t shift = 0; shift < 24; shift += 8) {
        near &=
            abs((int32_t)(pixel >> shift & 0xFF) - (int32_t)(colour >> shift & 0xFF)) <= TOLERANCE;
    }
    return near;
}

static size_t in_pixels(int32_t points)
{
    return (size_t)(points * HEIGHT / POINTS_HIGH);
}

/* Xvfb keeps its screen in a file. */
static bool shows(const Desktop *desktop, Sight sight)
{
    Buffer file;
    Error error;
    const Path path = scratch_path(&desktop->scratch, "Xvfb_screen0");
    ck_assert_msg(file_read(path.text, 1 << 24, &file, &error), "%s", error.text);
    const uint8_t *pixels = file.data + header_word(&file, XWD_HEADER_SIZE) +
                            XWD_COLOUR_SIZE * header_word(&file, XWD_COLOURS);
    int32_t count = 0;
    for (size_t y = in_pixels(sight.top); y < in_pixels(sight.bottom); y++) {
        const uint8_t *row = pixels + y * header_word(&file, XWD_ROW_SIZE);
        for (size_t x = in_pixels(sight.left); x < in_pixels(sight.right); x++) {
            count += is_near(load_u32(row + 4 * x), sight.colour);
        }
    }
    buffer_free(&file);
    return count >= ENOUGH_PIXELS;
}

void desktop_await(Desktop *desktop, Sight sight, bool there)
{
    const Nanos deadline = clock_now() + 120 * SECOND;
    while (shows(desktop, sight) != there) {
        ck_assert_msg(process_is_running(&desktop->client) && clock_now() < deadline,
                      "%s never %s. %.900s", sight.name, there ? "appeared" : "went",
                      desktop->client.err);
        clock_sleep_until(clock_now() + 20 * MILLISECOND);
    }
}

/* Whether it stays so for that long. */
static bool lasts(const Desktop *desktop, Sight sight, bool there, Nanos duration)
{
    for (const Nanos end = clock_now() + duration; clock_now() < end;) {
        if (shows(desktop, sight) != there) {
            return false;
        }
        clock_sleep_until(clock_now() + 20 * MILLISECOND);
    }
    return true;
}

void desktop_tap_until(Desktop *desktop, const char *line, Sight sight, bool there)
{
    for (int32_t tries = 0; tries < 8; tries++) {
        desktop_run(desktop, line);
        if (!lasts(desktop, sight, !there, 10 * SECOND) &&
            lasts(desktop, sight, there, 2 * SECOND)) {
            return;
        }
    }
    ck_abort_msg("%s never %s for good. %.900s", sight.name, there ? "appeared" : "went",
                 desktop->client.err);
}

void desktop_await_status(Desktop *desktop, const char *pattern)
{
    char line[200];
    snprintf(line, sizeof line,
             "sh -c 'until blupi-tool ctl status | grep -q \"%s\"; do sleep 0.1; done'", pattern);
    desktop_run(desktop, line);
}
