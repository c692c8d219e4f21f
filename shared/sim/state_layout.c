#include "shared/sim/state_layout.h"

PlayerWords layout_pack_player(const StateLayout *layout, const Player *player)
{
    const PlayerWords whole = player_to_words(player);
    PlayerWords packed = { { 0 } };
    for (uint32_t i = 0; i < layout->word_count; i++) {
        packed.at[i] = whole.at[layout->words[i]];
    }
    return packed;
}

bool layout_unpack_player(const StateLayout *layout, const PlayerWords *packed, Player *player)
{
    PlayerWords whole = { { 0 } };
    for (uint32_t i = 0; i < layout->word_count; i++) {
        whole.at[layout->words[i]] = packed->at[i];
    }
    return player_from_words(&whole, player);
}

static uint32_t first_object_number(const StateLayout *layout)
{
    return layout->counter_count + layout->offer_slots;
}

uint32_t layout_slot_count(const StateLayout *layout, const Progress *progress)
{
    return first_object_number(layout) + progress->count - SLOT_FIRST_OBJECT;
}

Slot layout_slot(const StateLayout *layout, int32_t number)
{
    if (number == layout->all_slots) {
        return SLOT_ALL;
    }
    const uint32_t place = (uint32_t)number;
    if (place >= first_object_number(layout)) {
        return object_slot(place - first_object_number(layout));
    }
    return place < layout->counter_count ? layout->counters[place]
                                         : (Slot)(SLOT_FIRST_OFFER + place - layout->counter_count);
}

int32_t layout_number(const StateLayout *layout, Slot slot)
{
    if (slot == SLOT_ALL) {
        return layout->all_slots;
    }
    if (slot >= SLOT_FIRST_OBJECT) {
        return (int32_t)first_object_number(layout) + slot - SLOT_FIRST_OBJECT;
    }
    if (slot >= SLOT_FIRST_OFFER) {
        return (int32_t)layout->counter_count + slot - SLOT_FIRST_OFFER;
    }
    for (uint32_t i = 0; i < layout->counter_count; i++) {
        if (layout->counters[i] == slot) {
            return (int32_t)i;
        }
    }
    return 0;
}
