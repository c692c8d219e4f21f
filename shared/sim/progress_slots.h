/* How the numbers of a progress are laid out. progress.h says what they hold. */
#pragma once
#include <stdint.h>

typedef uint16_t Slot;

enum {
    MAX_OFFERS = 16, /* Of boosts, at one time. */
    /* After a slot for each axis, which says where the feet are: from the lift, if on one. It holds
     * 0 while the offer is free, and else Player.lift plus 1. */
    OFFER_SUPPORT = 3,
    SLOTS_PER_OFFER,
    OFFER_SLOTS = MAX_OFFERS * SLOTS_PER_OFFER,
};

enum {
    SLOT_TREASURES,
    SLOT_KEYS,       /* A bit for each colour: red, green, blue. */
    SLOT_CHECKPOINT, /* The latest one's object index plus 1, or 0. */
    SLOT_FIRST_OFFER,
    SLOT_FIRST_OBJECT = SLOT_FIRST_OFFER + OFFER_SLOTS,
};

static inline Slot offer_slot(uint32_t offer, uint32_t part)
{
    return (Slot)(SLOT_FIRST_OFFER + offer * SLOTS_PER_OFFER + part);
}

static inline Slot object_slot(uint32_t object)
{
    return (Slot)(SLOT_FIRST_OBJECT + object);
}
