#include "shared/sim/player.h"

#include <string.h>

#include "shared/sim/input.h"
#include "shared/sim/movers.h"
#include "shared/sim/player_limits.h"

const char *const ACTION_NAMES[ACTION_COUNT] = { "stop", "march",  "turn", "jump", "air",
                                                 "swim", "crouch", "push", "pull", "use" };

#define AS_RANGE(id, name, type, min, max) { min, max },
#define AS_WORD(id, name, type, min, max) (int32_t) player->name,
#define FROM_WORD(id, name, type, min, max) player->name = (type)*word++;

static const struct {
    int32_t min, max;
} RANGES[PLAYER_WORDS] = { PLAYER_FIELDS(AS_RANGE) };

PlayerWords player_to_words(const Player *player)
{
    return (PlayerWords){ { PLAYER_FIELDS(AS_WORD) } };
}

bool player_from_words(const PlayerWords *words, Player *player)
{
    for (size_t i = 0; i < PLAYER_WORDS; i++) {
        if (words->at[i] < RANGES[i].min || words->at[i] > RANGES[i].max) {
            return false;
        }
    }
    const int32_t *word = words->at;
    PLAYER_FIELDS(FROM_WORD)
    return true;
}

bool player_equal(const Player *a, const Player *b)
{
    const PlayerWords left = player_to_words(a);
    const PlayerWords right = player_to_words(b);
    return memcmp(left.at, right.at, sizeof left.at) == 0;
}

bool player_is_blinked_out(const Player *player)
{
    return player->invincible > 0 && (player->invincible - 1) / BLINK_TICKS % 2 == 1;
}
