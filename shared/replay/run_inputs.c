#include "shared/replay/run_inputs.h"

#include <assert.h>

#include "shared/base/memory.h"

enum { FORWARD = 1 << 0, STRAFE = 1 << 1, TURN = 1 << 2, BUTTONS = 1 << 3 };
enum { REPEAT_SHIFT = 4, MAX_REPEATS = 15 };

static_assert(BUTTONS < 1 << REPEAT_SHIFT && MAX_REPEATS << REPEAT_SHIFT <= UINT8_MAX,
              "the fields and the repeats share a byte");
static_assert(INPUT_FULL <= INT8_MAX && MAX_TURN <= INT16_MAX && BUTTON_ALL <= UINT8_MAX,
              "a turn is two bytes, and each other field one");
static_assert(sizeof(Input) == 6, "a new field of the input needs a place in a run");

/* A server holds a run for every racer, so the room grows by an eighth and does not double. */
static void make_room(Buffer *bytes)
{
    if (bytes->capacity - bytes->size < 1 + sizeof(Input)) {
        bytes->capacity = bytes->size + bytes->size / 8 + 64;
        bytes->data = memory_resize(bytes->data, bytes->capacity, 1);
    }
}

static void put(RunWriter *run, uint8_t byte)
{
    *buffer_extend(&run->bytes, 1) = byte;
}

void run_begin(RunWriter *run, uint8_t held)
{
    *run = (RunWriter){ .bytes = run->bytes };
    run->bytes.size = 0;
    put(run, held);
}

void run_add(RunWriter *run, Input input)
{
    const Input last = run->last;
    run->ticks++;
    if (input_equal(input, last) && run->repeats < MAX_REPEATS) {
        run->repeats++;
        return;
    }
    const int32_t fields =
        (input.forward != last.forward ? FORWARD : 0) | (input.strafe != last.strafe ? STRAFE : 0) |
        (input.turn != last.turn ? TURN : 0) | (input.buttons != last.buttons ? BUTTONS : 0);
    make_room(&run->bytes);
    put(run, (uint8_t)(run->repeats << REPEAT_SHIFT | fields));
    if (fields & FORWARD) {
        put(run, (uint8_t)input.forward);
    }
    if (fields & STRAFE) {
        put(run, (uint8_t)input.strafe);
    }
    if (fields & TURN) {
        store_u16(buffer_extend(&run->bytes, 2), (uint16_t)input.turn);
    }
    if (fields & BUTTONS) {
        put(run, input.buttons);
    }
    run->last = input;
    run->repeats = 0;
}

/* 0 past the end. */
static uint8_t take(Bytes *rest)
{
    if (rest->size == 0) {
        return 0;
    }
    rest->size--;
    return *rest->data++;
}

RunReader run_read(Bytes bytes)
{
    const uint8_t held = take(&bytes) & BUTTON_ALL;
    return (RunReader){ .rest = bytes, .held = held };
}

Input run_next(RunReader *reader)
{
    Bytes *rest = &reader->rest;
    Input input = reader->input;
    if (rest->size > 0 && reader->repeats < rest->data[0] >> REPEAT_SHIFT) {
        reader->repeats++;
        return input;
    }
    const uint8_t fields = take(rest);
    if (fields & FORWARD) {
        input.forward = (int8_t)take(rest);
    }
    if (fields & STRAFE) {
        input.strafe = (int8_t)take(rest);
    }
    if (fields & TURN) {
        const uint8_t low = take(rest);
        input.turn = (int16_t)(low | take(rest) << 8);
    }
    if (fields & BUTTONS) {
        input.buttons = take(rest);
    }
    reader->repeats = 0;
    reader->input = input_clamped(input);
    return reader->input;
}
