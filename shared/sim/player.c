#include "shared/sim/player.h"

#include <assert.h>
#include <string.h>

#include "shared/sim/input.h"
#include "shared/sim/object.h"

const char *const ACTION_NAMES[ACTION_COUNT] = { "stop", "march", "turn", "jump", "air", "swim" };

/* Every field, with its type and range. The order is part of the protocol. */
#define PLAYER_FIELDS(FIELD)                                    \
    FIELD(position.x, int32_t, -MAX_COORDINATE, MAX_COORDINATE) \
    FIELD(position.y, int32_t, -MAX_COORDINATE, MAX_COORDINATE) \
    FIELD(position.z, int32_t, -MAX_COORDINATE, MAX_COORDINATE) \
    FIELD(rise, int32_t, -BLOCK, BLOCK)                         \
    FIELD(yaw, int32_t, 0, FULL_TURN - 1)                       \
    FIELD(clock, int32_t, -MAX_LEG_TICKS, MAX_CLOCK)            \
    FIELD(hold, int32_t, 0, MAX_LEG_TICKS)                      \
    FIELD(status, PlayerStatus, 0, PLAYER_STATUS_COUNT - 1)     \
    FIELD(action, Action, 0, ACTION_COUNT - 1)                  \
    FIELD(action_ticks, int32_t, 0, MAX_CLOCK)                  \
    FIELD(on_ground, bool, 0, 1)                                \
    FIELD(lift, uint16_t, 0, MAX_OBJECTS)                       \
    FIELD(lives, uint8_t, 0, MAX_LIVES)                         \
    FIELD(buttons, uint8_t, 0, BUTTON_ALL)                      \
    FIELD(warps, uint8_t, 0, UINT8_MAX)                         \
    FIELD(invincible, int32_t, 0, INVINCIBLE_TICKS)             \
    FIELD(shield, int32_t, 0, SHIELD_TICKS)                     \
    FIELD(flattened, int32_t, 0, FLATTENED_TICKS)               \
    FIELD(breath, int32_t, 0, BREATH_TICKS)                     \
    FIELD(out, int32_t, 0, OUT_TICKS)                           \
    FIELD(teleport, int32_t, JUST_TELEPORTED, TELEPORT_TICKS)   \
    FIELD(checkpoint, int32_t, 0, MAX_OBJECTS)                  \
    FIELD(finish_time, int32_t, 0, MAX_CLOCK)

#define AS_RANGE(name, type, min, max) { min, max },
#define AS_WORD(name, type, min, max) (int32_t) player->name,
#define FROM_WORD(name, type, min, max) player->name = (type)*word++;

static const struct {
    int32_t min, max;
} RANGES[] = { PLAYER_FIELDS(AS_RANGE) };
static_assert(sizeof RANGES / sizeof RANGES[0] == PLAYER_WORDS, "PLAYER_WORDS counts the fields");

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
