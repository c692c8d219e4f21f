#include "shared/protocol/progress_changes.h"

#include <assert.h>

#include "shared/base/bits.h"

enum {
    LANES = SLOTS_PER_MOVER,
    WIDTH_BITS = 5,
    OVERRUN_BYTES = 16 + BITS_SLACK, /* For the change that does not fit, and the last step. */
};

static_assert(MAX_SLOTS < 1 << 20, "bits_put_signed takes any step");
static_assert(1 + 1 + WIDTH_BITS + 31 == MOST_CHANGE_BITS, "a step of one slot, and any value");

/* What the next change is coded against. */
typedef struct Context {
    int32_t slot;
    int32_t step;
    uint32_t values[LANES];
} Context;

static const Context FIRST = { .slot = -1, .step = 1 };

/* Modulo 2^32. A 0 for none, or else a 1, the place of the top bit, and the bits below that. */
static void put_difference(BitWriter *writer, uint32_t difference)
{
    const uint32_t folded = difference << 1 ^ -(difference >> 31);
    bits_put(writer, folded != 0, 1);
    if (folded != 0) {
        const uint32_t width = 31 - (uint32_t)__builtin_clz(folded);
        bits_put(writer, width, WIDTH_BITS);
        bits_put(writer, folded - (1U << width), width);
    }
}

static uint32_t get_difference(BitReader *reader)
{
    if (!bits_get(reader, 1)) {
        return 0;
    }
    const uint32_t width = bits_get(reader, WIDTH_BITS);
    const uint32_t folded = (1U << width) + bits_get(reader, width);
    return folded >> 1 ^ -(folded & 1);
}

static void put_step(BitWriter *writer, Context *last, int32_t step)
{
    bits_put_signed(writer, step - last->step, 0);
    last->step = step;
    last->slot += step;
}

bool changes_write(ChangeSearch search, size_t room, Buffer *out)
{
    out->size = 0;
    BitWriter writer = { .bytes = buffer_extend(out, room + OVERRUN_BYTES) };
    Context last = FIRST;
    bits_put(&writer, search.whole, 1);
    for (Change change; writer.used <= room && change_search_next(&search, &change);) {
        if (change.slot != SLOT_ALL) {
            uint32_t *value = &last.values[change.slot % LANES];
            put_step(&writer, &last, change.slot - last.slot);
            put_difference(&writer, (uint32_t)change.value - *value);
            *value = (uint32_t)change.value;
        }
    }
    put_step(&writer, &last, 0);
    out->size = bits_finish(&writer).size;
    return out->size <= room;
}

/* With no progress to change, it only checks them. */
static bool read_changes(Bytes changes, uint32_t slot_count, Progress *progress)
{
    BitReader reader = { .bytes = changes };
    Context last = FIRST;
    if (bits_get(&reader, 1) && progress) {
        progress_set(progress, SLOT_ALL, 0);
    }
    while ((last.step += bits_get_signed(&reader, 0)) > 0 && bits_are_sound(&reader)) {
        last.slot += last.step;
        const int32_t value = (int32_t)(last.values[last.slot % LANES] += get_difference(&reader));
        if ((uint32_t)last.slot >= slot_count || value < -MAX_CLOCK || value > MAX_CLOCK) {
            return false;
        }
        if (progress) {
            progress_set(progress, (Slot)last.slot, value);
        }
    }
    return last.step == 0 && bits_are_sound(&reader);
}

bool changes_apply(Bytes changes, Progress *progress)
{
    return read_changes(changes, progress->count, NULL) &&
           read_changes(changes, progress->count, progress);
}
