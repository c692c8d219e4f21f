#include "client/settings/preferences.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/ascii.h"
#include "shared/base/memory.h"
#include "shared/base/unicode_text.h"
#include "shared/platform/lines_file.h"
#include "shared/platform/storage.h"

enum { MAX_FILE_BYTES = 1 << 16, MOST_MEDALS = 9999 };

static const char FILE_NAME[] = "settings.txt";
static const char *const SWITCH_WORDS[] = { "off", "on", "no", "yes", "false", "true" };

const Dial DIALS[DIAL_COUNT] = {
    { "volume", "Volume", offsetof(Preferences, volume), "%", 0, 100, 10 },
    { "field-of-view", "Field of view", offsetof(Preferences, field), "°", 46, 98, 4 },
    { "sensitivity", "Sensitivity", offsetof(Preferences, handling.sensitivity), "%", 10, 400, 10 },
    { "mouse-look", "Mouse look", .offset = offsetof(Preferences, handling.mouse_look) },
    { "invert", "Invert up and down", .offset = offsetof(Preferences, handling.inverted) },
    { "fullscreen", "Fullscreen", .offset = offsetof(Preferences, fullscreen) },
    { "vsync", "Vsync", .offset = offsetof(Preferences, vsync) },
    { "net-graph", "Net graph", .offset = offsetof(Preferences, net_graph) },
    { "stick-turns", "Right stick turns", .offset = offsetof(Preferences, handling.stick_turns) },
    { "music", "Music", offsetof(Preferences, music), "%", 0, 100, 10 },
    { "assist", "Forgiving jumps", .offset = offsetof(Preferences, assist) },
};

int32_t dial_get(const Dial *dial, const Preferences *preferences)
{
    const void *field = (const char *)preferences + dial->offset;
    return dial->unit ? *(const int32_t *)field : *(const bool *)field;
}

void dial_set(const Dial *dial, Preferences *preferences, int32_t value)
{
    void *field = (char *)preferences + dial->offset;
    if (dial->unit) {
        *(int32_t *)field = clamp_i32(value, dial->min, dial->max);
    } else {
        *(bool *)field = value != 0;
    }
}

Preferences preferences_default(void)
{
    return (Preferences){
        .name = "Blupi",
        .volume = 70,
        .music = 70,
        .field = USUAL_FIELD,
        .assist = true,
        .vsync = true,
        .handling = { DEFAULT_BINDINGS, .sensitivity = 100, .mouse_look = true },
    };
}

bool preferences_path(const char *data_dir, Path *path, Error *error)
{
    Path folder;
    return storage_folder(data_dir, FOLDER_CONFIG, &folder, error) &&
           storage_path(folder.text, FILE_NAME, path, error);
}

/* A key's name on a US keyboard as one word or, where that would be ambiguous, its USB code. */
static KeyLabel word_for_key(SDL_Scancode key)
{
    const char *name = SDL_GetScancodeName(key);
    KeyLabel word;
    if (SDL_GetScancodeFromName(name) == key && !strchr(name, '#')) {
        snprintf(word.text, sizeof word.text, "%s", name);
    } else {
        snprintf(word.text, sizeof word.text, "code%d", (int)key);
    }
    for (char *space; (space = strchr(word.text, ' '));) {
        *space = '_';
    }
    return word;
}

static SDL_Scancode read_key(Lines *lines)
{
    const char *word = lines_word(lines, "the key");
    for (SDL_Scancode key = SDL_SCANCODE_A; key < SDL_NUM_SCANCODES; key++) {
        if (key != SDL_SCANCODE_ESCAPE && ascii_same(word, word_for_key(key).text)) {
            return key;
        }
    }
    lines_fail(lines, "'%.40s' is not a key that can be bound, such as W, Space or Left_Shift",
               word);
    return SDL_SCANCODE_UNKNOWN;
}

static Control read_binding(Lines *lines, Bindings *bindings)
{
    const size_t control = lines_choice(lines, "the control", CONTROL_NAMES, CONTROL_COUNT);
    SDL_Scancode keys[KEYS_PER_CONTROL] = { SDL_SCANCODE_UNKNOWN };
    for (int32_t i = 0; i < KEYS_PER_CONTROL && !lines_done(lines); i++) {
        keys[i] = read_key(lines);
        bindings_release(bindings, keys[i]);
    }
    memcpy(bindings->keys[control], keys, sizeof keys);
    return (Control)control;
}

static Dye read_colour(Lines *lines)
{
    const char *names[DYE_COUNT];
    for (Dye dye = 0; dye < DYE_COUNT; dye++) {
        names[dye] = DYES[dye].name;
    }
    return (Dye)lines_choice(lines, "the colour", names, DYE_COUNT);
}

static Hat read_hat(Lines *lines)
{
    const char *names[HAT_COUNT];
    for (Hat hat = 0; hat < HAT_COUNT; hat++) {
        names[hat] = HATS[hat].name;
    }
    return (Hat)lines_choice(lines, "the hat", names, HAT_COUNT);
}

static void read_setting(Lines *lines, Preferences *preferences, ControlSet *bound)
{
    if (lines_take(lines, "name")) {
        text_clean_string(preferences->name, NAME_BYTES, lines_rest(lines, "the name"));
        return;
    }
    if (lines_take(lines, "colour")) {
        preferences->appearance.colour = read_colour(lines);
        return;
    }
    if (lines_take(lines, "hat")) {
        preferences->appearance.hat = read_hat(lines);
        return;
    }
    if (lines_take(lines, "medals")) {
        preferences->medals = lines_number(lines, (NumberRule){ "medals", 0, MOST_MEDALS, 1 });
        return;
    }
    if (lines_take(lines, "has-built")) {
        preferences->has_built = true;
        return;
    }
    if (lines_take(lines, "bind")) {
        *bound |= 1U << read_binding(lines, &preferences->handling.bindings);
        return;
    }
    for (const Dial *dial = DIALS; dial < DIALS + DIAL_COUNT; dial++) {
        if (lines_take(lines, dial->key)) {
            const int32_t value =
                dial->unit ? lines_number(lines, (NumberRule){ dial->key, dial->min, dial->max, 1 })
                           : (int32_t)lines_choice(lines, dial->key, SWITCH_WORDS,
                                                   COUNT_OF(SWITCH_WORDS)) %
                                 2;
            dial_set(dial, preferences, value);
            return;
        }
    }
    lines_fail(lines, "there is no setting called '%.40s'", lines_word(lines, "the setting"));
}

bool preferences_load(Preferences *preferences, const char *path, Error *error)
{
    Preferences read = *preferences = preferences_default();
    Lines lines;
    if (!file_exists(path)) {
        return true;
    }
    if (!lines_open_file(&lines, path, MAX_FILE_BYTES, error)) {
        return false;
    }
    ControlSet bound = 0;
    while (lines_next(&lines)) {
        read_setting(&lines, &read, &bound);
        lines_expect_end(&lines);
    }
    if (!lines_close(&lines)) {
        return false;
    }
    /* A file from before there were these controls may have given their keys to others. */
    static const Control NEWER[] = { CONTROL_DOWN, CONTROL_PING, CONTROL_EMOTES };
    for (size_t i = 0; i < COUNT_OF(NEWER); i++) {
        if (!(bound & 1U << NEWER[i])) {
            bindings_find_key(&read.handling.bindings, NEWER[i]);
        }
    }
    *preferences = read;
    return true;
}

/* The caller frees it. */
static Buffer as_text(const Preferences *preferences)
{
    Buffer text = { 0 };
    buffer_print(&text,
                 "# Blupi Online writes this file anew when a setting changes in the game.\n");
    char name[NAME_BYTES];
    text_clean_string(name, sizeof name, preferences->name);
    if (name[0] && name[0] != '#') {
        buffer_print(&text, "name %s\n", name);
    }
    buffer_print(&text, "colour %s\n", DYES[preferences->appearance.colour].name);
    buffer_print(&text, "hat %s\n", HATS[preferences->appearance.hat].name);
    buffer_print(&text, "medals %d\n", min_i32(preferences->medals, MOST_MEDALS));
    if (preferences->has_built) {
        buffer_print(&text, "has-built\n");
    }
    for (const Dial *dial = DIALS; dial < DIALS + DIAL_COUNT; dial++) {
        const int32_t value = dial_get(dial, preferences);
        if (dial->unit) {
            buffer_print(&text, "%s %d\n", dial->key, value);
        } else {
            buffer_print(&text, "%s %s\n", dial->key, SWITCH_WORDS[value]);
        }
    }
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        const SDL_Scancode *keys = preferences->handling.bindings.keys[control];
        buffer_print(&text, "bind %s", CONTROL_NAMES[control]);
        for (int32_t i = 0; i < KEYS_PER_CONTROL && keys[i] != SDL_SCANCODE_UNKNOWN; i++) {
            buffer_print(&text, " %s", word_for_key(keys[i]).text);
        }
        buffer_print(&text, "\n");
    }
    return text;
}

bool preferences_create(const Preferences *preferences, const char *path, Error *error)
{
    Buffer text = as_text(preferences);
    const bool saved = storage_write(path, buffer_bytes(&text), WRITE_UNLESS_PRESENT, error);
    buffer_free(&text);
    return saved;
}

bool preferences_save(const Preferences *preferences, const char *path, Error *error)
{
    Preferences on_file;
    if (!preferences_load(&on_file, path, error)) {
        return false;
    }
    Buffer before = as_text(&on_file);
    Buffer after = as_text(preferences);
    const bool saved =
        (before.size == after.size && memcmp(before.data, after.data, after.size) == 0) ||
        storage_write(path, buffer_bytes(&after), WRITE_REPLACING, error);
    buffer_free(&before);
    buffer_free(&after);
    return saved;
}
