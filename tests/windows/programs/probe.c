/* Does one thing with the Windows side of our interfaces, and prints the outcome for a test to
 * judge:
 *
 * - `save FILE MS` saves "new" over a file that is held open for that long, or -1 for good.
 * - `keep NAME MS` does the same to one of the player's own worlds, first saved with the name
 * "old".
 * - `text TEXT` sets a line.
 * - `root PATH...` prints each path's root and name.
 * - `corner` puts the game's window, with its title bar, in the screen's corner.
 * - `moved` waits until it is elsewhere.
 * - `launch LINE` runs a program as Explorer does, with no terminal. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "client/ui/font.h"
#include "server/editing/library.h"
#include "shared/platform/clock.h"
#include "shared/platform/storage.h"
#include "shared/platform/thread.h"

typedef struct Hold {
    FILE *file;
    Nanos until;
} Hold;

static void let_go(void *context)
{
    const Hold *hold = context;
    clock_sleep_until(hold->until);
    fclose(hold->file);
}

static Thread *hold_open(Hold *hold, const char *path, const char *milliseconds)
{
    const Nanos held = strtol(milliseconds, NULL, 10) * MILLISECOND;
    *hold = (Hold){ fopen(path, "rb"), clock_now() + held };
    return held >= 0 ? thread_start(let_go, hold) : NULL;
}

static bool save(const char *path, const char *milliseconds, Error *error)
{
    Hold hold;
    Thread *holder = hold_open(&hold, path, milliseconds);
    const bool saved = storage_write(path, bytes_of_string("new"), WRITE_REPLACING, error);
    thread_join(holder);
    return saved;
}

static bool keep(const char *name, const char *milliseconds, Error *error)
{
    Path path;
    if (!library_save(".", name, bytes_of_string("spawn 0 0 0\nname old\n"), &path, error)) {
        return false;
    }
    Hold hold;
    Thread *holder = hold_open(&hold, path.text, milliseconds);
    const bool saved =
        library_save(".", name, bytes_of_string("spawn 0 0 0\nname new\n"), &path, error);
    thread_join(holder);
    return saved;
}

static bool set_text(const char *text, Error *error)
{
    Font *font = font_open(error);
    if (!font) {
        return false;
    }
    const Lettering line = font_letter(font, text);
    int32_t missing = 0;
    int32_t inked = 0;
    for (size_t i = 0; i < line.count; i++) {
        Ink ink = font_ink(line.letters[i].symbol, 32, 256);
        missing += line.letters[i].symbol.index == 0;
        inked += ink.image.width > 0;
        image_free(&ink.image);
    }
    printf("{\"missing\": %d, \"inked\": %d, \"width\": %f, \"start\": %f, \"end\": %f, "
           "\"most\": %zu, \"least\": %zu}\n",
           missing, inked, line.width, font_caret(font, text, 0),
           font_caret(font, text, strlen(text)), font_fit(font, text, line.width * 0.95F),
           font_fit(font, text, 0));
    font_close(font);
    return true;
}

static HWND game_window(void)
{
    return FindWindowA(NULL, "Blupi Online");
}

static bool await_move(void)
{
    for (RECT place; GetWindowRect(game_window(), &place); Sleep(20)) {
        if (place.left != 0) {
            return true;
        }
    }
    return false;
}

static bool launch(char *line, Error *error)
{
    FreeConsole();
    STARTUPINFOA start = { .cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES };
    PROCESS_INFORMATION child;
    if (!CreateProcessA(NULL, line, NULL, NULL, FALSE, DETACHED_PROCESS, NULL, NULL, &start,
                        &child)) {
        return FAIL(error, "cannot start %s", line);
    }
    DWORD status = 0;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    printf("{\"status\": %lu}\n", status);
    return true;
}

int main(int argc, char **argv)
{
    Error error = { "usage: see the top of probe.c" };
    bool good = false;
    if (argc == 4 && strcmp(argv[1], "save") == 0) {
        good = save(argv[2], argv[3], &error);
    } else if (argc == 4 && strcmp(argv[1], "keep") == 0) {
        good = keep(argv[2], argv[3], &error);
    } else if (argc == 3 && strcmp(argv[1], "text") == 0) {
        good = set_text(argv[2], &error);
    } else if (argc == 2 && strcmp(argv[1], "corner") == 0) {
        good = SetWindowPos(game_window(), NULL, 0, 0, 0, 0, SWP_NOSIZE | SWP_NOZORDER);
    } else if (argc == 2 && strcmp(argv[1], "moved") == 0) {
        good = await_move();
    } else if (argc == 3 && strcmp(argv[1], "launch") == 0) {
        good = launch(argv[2], &error);
    } else if (argc > 2 && strcmp(argv[1], "root") == 0) {
        for (int i = 2; i < argc; i++) {
            printf("[%.*s %s]", (int)path_root_size(argv[i]), argv[i], path_name(argv[i]));
        }
        good = true;
    }
    if (!good) {
        fprintf(stderr, "%s\n", error.text);
    }
    return !good;
}
