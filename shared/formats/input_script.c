#include "shared/formats/input_script.h"

#include <stdlib.h>

#include "shared/base/ascii.h"
#include "shared/base/memory.h"
#include "shared/platform/lines_file.h"

enum { MAX_FILE_BYTES = 64 << 20 };

static const struct {
    const char *name;
    Input input;
} KEYS[] = {
    { "forward", { .forward = INPUT_FULL } },
    { "back", { .forward = -INPUT_FULL } },
    { "left", { .turn = -KEY_TURN } },
    { "right", { .turn = KEY_TURN } },
    { "strafe-left", { .strafe = -INPUT_FULL } },
    { "strafe-right", { .strafe = INPUT_FULL } },
    { "jump", { .buttons = BUTTON_JUMP } },
    { "action", { .buttons = BUTTON_ACTION } },
    { "down", { .buttons = BUTTON_DOWN } },
    { "respawn", { .buttons = BUTTON_RESPAWN } },
    { "assist", { .buttons = BUTTON_ASSIST } },
    { "wait", { 0 } },
};

/* Returns the key's bit, having added what a `turn=` says to `turn`. */
static uint32_t read_key(Lines *lines, int32_t *turn)
{
    static const char TURN[] = "turn=";
    const char *word = lines_word(lines, "a key, or 'wait',");
    if (ascii_same_n(word, TURN, sizeof TURN - 1)) {
        const NumberRule rule = { "the turn", -MAX_TURN / DEGREE, MAX_TURN / DEGREE, DEGREE };
        *turn += lines_parse(lines, word + sizeof TURN - 1, rule);
        return 0;
    }
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        if (ascii_same(word, KEYS[i].name)) {
            return 1U << i;
        }
    }
    lines_fail(lines,
               "unknown key '%.40s': use forward, back, left, right, strafe-left, strafe-right, "
               "jump, down, action, respawn, assist, turn=DEGREES or wait",
               word);
    return 0;
}

/* As on a keyboard, opposite keys cancel. */
static Input read_keys(Lines *lines)
{
    uint32_t held = 0;
    int32_t turn = 0;
    do {
        held |= read_key(lines, &turn);
    } while (!lines_done(lines));
    Input input = { 0 };
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        if (held & 1U << i) {
            input.forward = (int8_t)(input.forward + KEYS[i].input.forward);
            input.strafe = (int8_t)(input.strafe + KEYS[i].input.strafe);
            input.buttons |= KEYS[i].input.buttons;
            turn += KEYS[i].input.turn;
        }
    }
    input.turn = (int16_t)clamp_i32(turn, -MAX_TURN, MAX_TURN);
    return input;
}

static bool read_script(Script *script, Lines *lines)
{
    *script = (Script){ 0 };
    while (lines_next(lines)) {
        const int32_t ticks =
            lines_number(lines, (NumberRule){ "the number of ticks", 0, MAX_SCRIPT_TICKS, 1 });
        const Input input = read_keys(lines);
        if (script_length(script) + ticks > MAX_SCRIPT_TICKS) {
            lines_fail(lines, "the script is longer than the limit of 24 hours");
        }
        script_append(script, input, ticks);
    }
    if (!lines_close(lines)) {
        script_free(script);
        return false;
    }
    return true;
}

bool script_load(Script *script, const char *path, Error *error)
{
    *script = (Script){ 0 };
    Lines lines;
    return lines_open_file(&lines, path, MAX_FILE_BYTES, error) && read_script(script, &lines);
}

bool script_parse(Script *script, const char *path, Bytes file, Error *error)
{
    Lines lines;
    lines_open(&lines, path, file, error);
    return read_script(script, &lines);
}

void script_free(Script *script)
{
    free(script->runs);
    *script = (Script){ 0 };
}

void script_append(Script *script, Input input, int32_t ticks)
{
    if (ticks == 0) {
        return;
    }
    const ScriptRun run = { input, script_length(script) + ticks };
    if (script->count == 0 || !input_equal(script->runs[script->count - 1].input, input)) {
        script->runs = memory_grow(script->runs, script->count++, sizeof run);
    }
    script->runs[script->count - 1] = run;
}

void script_extend(Script *script, const Script *more)
{
    for (size_t i = 0; i < more->count; i++) {
        const int32_t before = i > 0 ? more->runs[i - 1].last_tick : 0;
        script_append(script, more->runs[i].input, more->runs[i].last_tick - before);
    }
}

static void write_keys(Input input, FILE *stream)
{
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        const Input key = KEYS[i].input;
        if (key.forward * input.forward > 0 || key.strafe * input.strafe > 0 ||
            (key.turn != 0 && key.turn == input.turn) || key.buttons & input.buttons ||
            input_equal(key, input)) {
            fprintf(stream, " %s", KEYS[i].name);
        }
    }
    const int32_t turn = abs(input.turn);
    if (turn != 0 && turn != KEY_TURN) {
        fprintf(stream, " turn=%s%d", input.turn < 0 ? "-" : "", turn / DEGREE);
        if (turn % DEGREE != 0) {
            fprintf(stream, ".%02d", turn % DEGREE);
        }
    }
}

void script_write(const Script *script, FILE *stream)
{
    for (size_t i = 0; i < script->count; i++) {
        fprintf(stream, "%d", script->runs[i].last_tick - (i ? script->runs[i - 1].last_tick : 0));
        write_keys(script->runs[i].input, stream);
        fputc('\n', stream);
    }
}

int32_t script_length(const Script *script)
{
    return script->count ? script->runs[script->count - 1].last_tick : 0;
}

Input script_input(const Script *script, int32_t tick)
{
    if (tick < 1 || tick > script_length(script)) {
        return (Input){ 0 };
    }
    size_t low = 0;
    for (size_t high = script->count - 1; low < high;) {
        const size_t middle = (low + high) / 2;
        if (script->runs[middle].last_tick < tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return script->runs[low].input;
}
