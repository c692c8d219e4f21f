#include "shared/formats/shipped_worlds.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/ascii.h"
#include "shared/base/choice.h"
#include "shared/base/unicode_text.h"
#include "shared/platform/folder.h"
#include "shared/platform/lines_file.h"

enum { MAX_SHIPPED_BYTES = 1 << 20 };

bool shipped_worlds_rotated(ShippedWorlds *worlds, Error *error)
{
    const Path path = path_of_asset("worlds/rotation.list");
    Lines lines;
    if (!lines_open_file(&lines, path.text, 1 << 16, error)) {
        return false;
    }
    worlds->count = 0;
    while (lines_next(&lines)) {
        if (worlds->count == MAX_SHIPPED_WORLDS) {
            lines_fail(&lines, "it names more than %d worlds", MAX_SHIPPED_WORLDS);
            break;
        }
        snprintf(worlds->names[worlds->count++], sizeof worlds->names[0], "%s",
                 lines_word(&lines, "the name"));
        lines_expect_end(&lines);
    }
    if (worlds->count == 0) {
        lines_fail(&lines, "it names no world");
    }
    return lines_close(&lines);
}

Path shipped_world_path(const char *name)
{
    return path_of_asset("worlds/%s.world", name);
}

static void add_unlisted(void *context, const char *file)
{
    ShippedWorlds *worlds = context;
    const char *ending = strrchr(file, '.');
    if (!ending || strcmp(ending, ".world") != 0 || worlds->count == MAX_SHIPPED_WORLDS) {
        return;
    }
    char *name = worlds->names[worlds->count];
    snprintf(name, sizeof worlds->names[0], "%.*s", (int)(ending - file), file);
    bool known = strcmp(name, FIRST_HUB_NAME) == 0;
    for (size_t i = 0; i < worlds->count; i++) {
        known |= strcmp(worlds->names[i], name) == 0;
    }
    worlds->count += !known;
}

static int by_name(const void *a, const void *b)
{
    return strcmp(a, b);
}

static bool list_names(ShippedWorlds *worlds, Error *error)
{
    if (!shipped_worlds_rotated(worlds, error)) {
        return false;
    }
    const size_t listed = worlds->count;
    folder_list(path_of_asset("worlds").text, add_unlisted, worlds);
    qsort(worlds->names + listed, worlds->count - listed, sizeof worlds->names[0], by_name);
    return true;
}

static bool skim(ShippedWorlds *worlds, size_t index, Error *error)
{
    const Path path = shipped_world_path(worlds->names[index]);
    Lines lines;
    if (!lines_open_file(&lines, path.text, MAX_SHIPPED_BYTES, error)) {
        return false;
    }
    text_clean_string(worlds->titles[index], WORLD_NAME_BYTES, worlds->names[index]);
    worlds->players[index] = 1;
    while (lines_next(&lines)) {
        if (lines_take(&lines, "name")) {
            text_clean_string(worlds->titles[index], WORLD_NAME_BYTES,
                              lines_rest(&lines, "the name"));
        } else if (lines_take(&lines, "players")) {
            worlds->players[index] =
                (uint32_t)lines_number(&lines, (NumberRule){ "players", 1, MAX_PLAYERS, 1 });
        }
    }
    return lines_close(&lines);
}

/* Moves a name, if it is among the unplaced, to the end of those that are placed. */
static void place_next(ShippedWorlds *worlds, size_t *placed, const char *name)
{
    for (size_t i = *placed; i < worlds->count; i++) {
        if (strcmp(worlds->names[i], name) == 0) {
            memmove(worlds->names + *placed + 1, worlds->names + *placed,
                    (i - *placed) * sizeof worlds->names[0]);
            snprintf(worlds->names[(*placed)++], sizeof worlds->names[0], "%s", name);
            return;
        }
    }
}

static bool order_as_the_hub(ShippedWorlds *worlds, Error *error)
{
    const Path path = shipped_world_path(FIRST_HUB_NAME);
    Lines lines;
    if (!lines_open_file(&lines, path.text, MAX_SHIPPED_BYTES, error)) {
        return false;
    }
    for (size_t placed = 0; lines_next(&lines);) {
        const bool is_portal = lines_take(&lines, "object") && lines_take(&lines, "portal");
        while (is_portal && !lines_done(&lines)) {
            if (strcmp(lines_word(&lines, "the portal"), "leads") == 0) {
                place_next(worlds, &placed, lines_word(&lines, "the world"));
            }
        }
    }
    return lines_close(&lines);
}

bool shipped_worlds_all(ShippedWorlds *worlds, Error *error)
{
    bool good = list_names(worlds, error) && order_as_the_hub(worlds, error);
    for (size_t i = 0; good && i < worlds->count; i++) {
        good = skim(worlds, i, error);
    }
    return good;
}

bool shipped_world_find(const char *name, Path *path, Error *error)
{
    if (ascii_same(name, FIRST_HUB_NAME)) {
        *path = shipped_world_path(FIRST_HUB_NAME);
        return true;
    }
    ShippedWorlds worlds;
    if (!list_names(&worlds, error)) {
        return false;
    }
    const char *names[MAX_SHIPPED_WORLDS] = { 0 };
    for (size_t i = 0; i < worlds.count; i++) {
        names[i] = worlds.names[i];
    }
    size_t index = 0;
    if (!choice_parse(name, "a shipped world", names, worlds.count, &index, error)) {
        return FAIL(error, "%s: there is no such file, and %s", name, error->text);
    }
    *path = shipped_world_path(names[index]);
    return true;
}
