#include "shared/sim/hash.h"

#include "shared/base/random.h"

uint64_t hash_words(uint64_t hash, const int32_t *words, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        Random mixer = { hash ^ (uint32_t)words[i] };
        hash = random_next(&mixer);
    }
    return hash;
}

uint64_t hash_state(uint64_t hash, const Player *player, const Progress *progress)
{
    const PlayerWords words = player_to_words(player);
    return hash_words(hash_words(hash, words.at, PLAYER_WORDS), progress->values, progress->count);
}
