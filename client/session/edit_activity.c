#include "client/session/edit_activity.h"

#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/base/unicode_text.h"

enum { WORDS_READ = 8 };
static const Nanos SPREE_GAP = 3 * SECOND; /* A longer pause begins a new line. */

/* Edits are told by their first statement: by its keyword, and one more of its words. */
static const struct {
    const char *keyword;
    const char *verb;
    uint32_t word;
} PHRASES[] = {
    { "block", "placed", 4 },
    { "fill", "filled with", 7 },
    { "ball", "made a ball of", 7 },
    { "cone", "made a cone of", 7 },
    { "cylinder", "made a cylinder of", 7 },
    { "island", "made an island of", 7 },
    { "object", "placed", 1 },
    { "place", "placed", 1 },
    { "sign", "put up a", 0 },
    { "gate", "made a", 0 },
    { "spawn", "moved the", 0 },
    { "name", "changed the", 0 },
    { "sky", "changed the", 0 },
    { "size", "changed the", 0 },
    { "movement", "changed the", 0 },
    { "camera", "changed the", 0 },
    { "music", "changed the", 0 },
};

static void describe_text(Bytes text, char summary[EDIT_SUMMARY_BYTES])
{
    const uint8_t *end = text.size > 0 ? memchr(text.data, '\n', text.size) : NULL;
    char line[CHAT_BYTES];
    text_clean(line, sizeof line,
               (Bytes){ text.data, end ? (size_t)(end - text.data) : text.size });
    const char *words[WORDS_READ];
    char *rest = line;
    for (uint32_t i = 0; i < WORDS_READ; i++) {
        const char *word = text_cut_piece(&rest, " ");
        words[i] = word ? word : "";
    }
    char phrase[2 * CHAT_BYTES] = "changed the world";
    if (strcmp(words[0], "remove") == 0) {
        snprintf(phrase, sizeof phrase, "removed something");
    } else if (strcmp(words[0], "replace") == 0) {
        snprintf(phrase, sizeof phrase, "changed the %s",
                 words[strcmp(words[2], "object") == 0 ? 3 : 2]);
    }
    for (size_t i = 0; i < COUNT_OF(PHRASES); i++) {
        if (strcmp(words[0], PHRASES[i].keyword) == 0) {
            const char *what = words[PHRASES[i].word];
            const bool erases = strcmp(what, "air") == 0;
            snprintf(phrase, sizeof phrase, "%s %s", erases ? "erased" : PHRASES[i].verb,
                     erases ? "blocks" : what);
        }
    }
    text_clean_string(summary, EDIT_SUMMARY_BYTES, phrase);
}

static void describe(const Edit *edit, char summary[EDIT_SUMMARY_BYTES])
{
    static const char *const DEEDS[EDIT_KIND_COUNT] = {
        [EDIT_UNDO] = "undid an edit",
        [EDIT_REDO] = "redid an edit",
        [EDIT_REVERT] = "took back a builder's edits",
    };
    if (edit->kind == EDIT_APPLY) {
        describe_text(edit->text, summary);
    } else {
        text_clean_string(summary, EDIT_SUMMARY_BYTES, DEEDS[edit->kind]);
    }
}

static void remove_line(EditActivity *recent, uint32_t index)
{
    const size_t later = --recent->count - index;
    memmove(&recent->lines[index], &recent->lines[index + 1], later * sizeof *recent->lines);
    memmove(&recent->times[index], &recent->times[index + 1], later * sizeof *recent->times);
}

void edit_activity_add(EditActivity *recent, const EditPiece *whole, const RemotePlayers *roster,
                       Nanos now)
{
    EditLine line = { .id = whole->player, .count = 1 };
    if (whole->player != CONSOLE_PLAYER) {
        const RosterEntry *entry = remote_players_entry(roster, whole->player);
        text_clean_string(line.name, sizeof line.name, entry->name[0] ? entry->name : "Someone");
        line.appearance = entry->appearance;
    }
    describe(&whole->edit, line.summary);
    for (uint32_t i = 0; i < recent->count; i++) {
        if (recent->lines[i].id == line.id && now - recent->times[i] < SPREE_GAP) {
            line.count += recent->lines[i].count;
            recent->lines[i] = line; /* In its place, so that two at work do not trade lines. */
            recent->times[i] = now;
            return;
        }
    }
    if (recent->count == EDIT_LINES) {
        remove_line(recent, 0);
    }
    recent->lines[recent->count] = line;
    recent->times[recent->count++] = now;
}

void edit_activity_draw(EditActivity *recent, Nanos now, BuildScene *scene)
{
    for (uint32_t i = 0; i < recent->count; i++) {
        recent->lines[i].age = age_in_seconds(recent->times[i], now);
    }
    scene->edits = recent->lines;
    scene->edit_count = recent->count;
}
