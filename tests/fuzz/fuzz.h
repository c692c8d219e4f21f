/* What fuzz targets share. */
#pragma once
#include <stdbool.h>
#include <stdlib.h>

#include "shared/base/bytes.h"

/* Statements that put each kind of mover, a vehicle, a gun and a bar near the feet at 0 1 0. */
#define FUZZ_THINGS                                                        \
    "object crate 1 1 1\nobject crate 1 2 1\nobject homing-mine -1 2 -1\n" \
    "object dynamite 0 1 0\nobject jeep -1 1 0\nobject enemy-tank 3 1 -3\nblock 0 3 -1 bar\n"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Not assert, which a release build leaves out. */
static inline void fuzz_require(bool condition)
{
    if (!condition) {
        abort();
    }
}

/* For the targets that speak the protocol. */
static inline bool fuzz_wants_build_mode(const uint8_t *data, size_t size)
{
    return size > 0 && data[0] >= 0xC0;
}

/* Reads an input as a series of records: a byte for the target to interpret, a length byte, and
 * that many bytes. A length of 255 means all the rest. */
static inline bool fuzz_next(Bytes *input, uint8_t *tag, Bytes *record)
{
    if (input->size < 2) {
        return false;
    }
    const size_t left = input->size - 2;
    const size_t size = input->data[1] < left && input->data[1] < UINT8_MAX ? input->data[1] : left;
    *tag = input->data[0];
    *record = (Bytes){ input->data + 2, size };
    *input = (Bytes){ record->data + size, left - size };
    return true;
}
