#include "server/campaign/progress_file.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/ascii.h"
#include "shared/base/line_reader.h"
#include "shared/platform/folder.h"
#include "shared/platform/storage.h"
#include "shared/sim/part_name.h"

#define HEADING "blupi-progress"

enum { MAX_PROGRESS_BYTES = 1 << 20, MAX_KEPT_WORLDS = 4096 };

static const char *const MEDAL_NAMES[MEDAL_COUNT] = { "finished", "no-deaths", "par" };

typedef struct Checksum {
    char text[9];
} Checksum;

/* All but the last line. */
static Buffer body_of(const Achievements *all)
{
    Buffer out = { 0 };
    buffer_print(&out, HEADING " %d\nworlds %u\n%s", PROGRESS_FORMAT, all->world_total,
                 all->completed ? "completed\n" : "");
    for (uint32_t i = 0; i < all->count; i++) {
        const Achievement *won = &all->worlds[i];
        buffer_print(&out, "world %s %d", won->key, won->best_time);
        for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
            if (won->medals & 1U << medal) {
                buffer_print(&out, " %s", MEDAL_NAMES[medal]);
            }
        }
        buffer_print(&out, "\n");
    }
    return out;
}

/* Of what the file says, so that an editor's line ends are no damage. */
static Checksum checksum_of(const Achievements *all)
{
    Buffer body = body_of(all);
    uint8_t hash[crypto_generichash_BYTES_MIN];
    crypto_generichash(hash, sizeof hash, body.data, body.size, NULL, 0);
    buffer_free(&body);
    Checksum checksum;
    sodium_bin2hex(checksum.text, sizeof checksum.text, hash, sizeof checksum.text / 2);
    return checksum;
}

static void read_world(Lines *lines, Achievements *all)
{
    Achievement won = { .medals = 0 };
    Error cause;
    if (!name_copy(won.key, sizeof won.key, lines_word(lines, "the world"), "a world", &cause)) {
        lines_fail(lines, "%s", cause.text);
    }
    won.best_time = lines_number(lines, (NumberRule){ "the time", 0, MAX_CLOCK, 1 });
    while (!lines->failed && !lines_done(lines)) {
        won.medals |= (Medals)(1U << lines_choice(lines, "a medal", MEDAL_NAMES, MEDAL_COUNT));
    }
    if (all->count == MAX_KEPT_WORLDS) {
        lines_fail(lines, "it has more than %d worlds", MAX_KEPT_WORLDS);
    }
    achievements_add(all, &won);
}

static void read_end(Lines *lines, const Achievements *all)
{
    if (!lines_done(lines) &&
        !ascii_same(lines_word(lines, "the checksum"), checksum_of(all).text)) {
        lines_fail(lines, "the checksum does not match");
    }
    lines_expect_end(lines);
    if (lines_next(lines)) {
        lines_fail(lines, "there is more after the end");
    }
}

static void read_body(Lines *lines, Achievements *all)
{
    while (lines_next(lines)) {
        if (lines_take(lines, "end")) {
            read_end(lines, all);
            return;
        }
        if (lines_take(lines, "world")) {
            read_world(lines, all);
        } else if (lines_take(lines, "worlds")) {
            const NumberRule rule = { "the number of worlds", 0, MAX_CAMPAIGN_PLACES, 1 };
            all->world_total = (uint32_t)lines_number(lines, rule);
        } else if (lines_take(lines, "completed")) {
            all->completed = true;
        } else {
            lines_fail(lines, "expected world, worlds, completed or end");
        }
        lines_expect_end(lines);
    }
    lines_fail(lines, "it is cut short");
}

bool progress_file_parse(Achievements *all, const char *path, Bytes file, Error *error)
{
    *all = (Achievements){ .count = 0 };
    Lines lines;
    lines_open(&lines, path, file, error);
    if (!lines_next(&lines) || !lines_take(&lines, HEADING)) {
        lines_fail(&lines, "it does not begin with '" HEADING "'");
    }
    const int32_t format = lines_number(&lines, (NumberRule){ "the format", 1, INT32_MAX, 1 });
    if (format > PROGRESS_FORMAT) {
        lines_close(&lines);
        return FAIL(error, "the saved progress is from a newer version (format %d): %s", format,
                    path);
    }
    lines_expect_end(&lines);
    read_body(&lines, all);
    if (!lines_close(&lines)) {
        achievements_free(all);
        return FAIL(error, "the saved progress is damaged: %s", error->text);
    }
    return true;
}

bool progress_file_read(Achievements *all, const char *path, Error *error)
{
    *all = (Achievements){ .count = 0 };
    if (file_own_status(path).kind == FILE_MISSING) {
        return true;
    }
    Buffer file;
    if (!file_read_plain(path, MAX_PROGRESS_BYTES, &file, error)) {
        return FAIL(error, "the saved progress cannot be read: %s", error->text);
    }
    const bool good = progress_file_parse(all, path, buffer_bytes(&file), error);
    buffer_free(&file);
    return good;
}

bool progress_file_write(const Achievements *all, const char *path, Error *error)
{
    Buffer file = body_of(all);
    buffer_print(&file, "end %s\n", checksum_of(all).text);
    const bool written = storage_write(path, buffer_bytes(&file), WRITE_REPLACING, error);
    buffer_free(&file);
    return written;
}
