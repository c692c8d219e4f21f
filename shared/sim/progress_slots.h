/* How the numbers of a progress are laid out. progress.h says what they hold. */
#pragma once
#include <stdint.h>

typedef uint16_t Slot;

enum {
    SLOT_TREASURES,
    SLOT_KEYS,       /* A bit for each colour: red, green, blue. */
    SLOT_CHECKPOINT, /* The latest one's object index plus 1, or 0. */
    SLOT_FIRST_OBJECT,
};

static inline Slot object_slot(uint32_t object)
{
    return (Slot)(SLOT_FIRST_OBJECT + object);
}
