/* The part of the state that one version of the rules has, in the order in which replays hash and
 * store it. It names its fields, so Player and Progress can grow and be reordered under it. */
#pragma once
#include "shared/sim/player.h"
#include "shared/sim/progress.h"

typedef struct StateLayout {
    const PlayerWord *words;
    uint32_t word_count;
    const Slot *counters;
    uint32_t counter_count;
    int32_t all_slots;    /* The number for SLOT_ALL. */
    uint32_t offer_slots; /* They are numbered after the counters, and before the objects. */
    bool team_totals;     /* Whether it has a round's all_outs, deaths and finish_time. */
} StateLayout;

/* The first layout->word_count words are the layout's. */
PlayerWords layout_pack_player(const StateLayout *layout, const Player *player);
/* What the layout lacks is 0. False if a number is one that no player could have. */
bool layout_unpack_player(const StateLayout *layout, const PlayerWords *packed, Player *player);

/* How many of this progress's slots the layout has. They are numbered from 0. */
uint32_t layout_slot_count(const StateLayout *layout, const Progress *progress);
/* The slot with a number below that count, or with all_slots. */
Slot layout_slot(const StateLayout *layout, int32_t number);
/* The reverse. A counter that the layout lacks is never written under its rules, and gives 0. */
int32_t layout_number(const StateLayout *layout, Slot slot);
