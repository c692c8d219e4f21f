#include "shared/sim/hash.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/random.h"
#include "shared/sim/rule_versions.h"

uint64_t hash_words(uint64_t hash, const int32_t *words, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        Random mixer = { hash ^ (uint32_t)words[i] };
        hash = random_next(&mixer);
    }
    return hash;
}

/* Each with its number, counting from `first`. */
static uint64_t hash_unless_zero(uint64_t hash, const int32_t *values, uint32_t count,
                                 uint32_t first)
{
    for (uint32_t i = 0; i < count; i++) {
        const int32_t numbered[] = { (int32_t)(first + i), values[i] };
        hash = values[i] != 0 ? hash_words(hash, numbered, COUNT_OF(numbered)) : hash;
    }
    return hash;
}

uint64_t hash_player(uint64_t hash, const StateLayout *layout, const Player *player)
{
    const PlayerWords words = player_to_words(player);
    const uint32_t first_count = rules_find(1)->layout.word_count;
    for (uint32_t i = 0; i < first_count; i++) {
        hash = hash_words(hash, &words.at[layout->words[i]], 1);
    }
    for (uint32_t i = first_count; i < layout->word_count; i++) {
        const int32_t word = words.at[layout->words[i]];
        hash = word != 0 ? hash_words(hash, (const int32_t[]){ (int32_t)i, word }, 2) : hash;
    }
    return hash;
}

uint64_t hash_state(uint64_t hash, const Player *player, const Progress *progress)
{
    const StateLayout *first = &rules_find(1)->layout;
    Player bare = *player;
    bare.seat = 0;
    /* By the layout, as its order never changes. */
    const PlayerWords words = layout_pack_player(&rules_latest()->layout, &bare);
    hash = hash_words(hash, words.at, first->word_count);
    int32_t counters[SLOT_FIRST_OBJECT];
    memcpy(counters, progress->values, sizeof counters);
    for (uint32_t i = 0; i < first->counter_count; i++) {
        hash = hash_words(hash, &counters[first->counters[i]], 1);
        counters[first->counters[i]] = 0;
    }
    hash =
        hash_words(hash, progress->values + SLOT_FIRST_OBJECT, progress->count - SLOT_FIRST_OBJECT);
    hash = hash_unless_zero(hash, words.at + first->word_count, PLAYER_WORDS - first->word_count,
                            first->word_count + 1);
    return hash_unless_zero(hash, counters, SLOT_FIRST_OBJECT, 0);
}
