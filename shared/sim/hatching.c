#include "shared/sim/hatching.h"

enum { REACH = LENGTH(110) }; /* From feet to feet. */

bool hatch_within(Player *player, int32_t ticks)
{
    const bool sooner = player->status == PLAYER_OUT && player->out > ticks;
    if (sooner) {
        player->out = ticks;
    }
    return sooner;
}

static bool is_touched(Vec3 egg, Player *const *players, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (players[i]->status == PLAYER_PLAYING && players[i]->hold == 0 &&
            vec3_distance_squared(egg, players[i]->position) < (int64_t)REACH * REACH) {
            return true;
        }
    }
    return false;
}

/* Eggs lie in few places. Each place is looked at once, however large the crowd, and its eggs are
 * then taken off the list. */
void hatch_touched_eggs(Player **players, uint32_t count)
{
    for (uint32_t first = 0; first < count;) {
        if (players[first]->status != PLAYER_OUT) {
            first++;
            continue;
        }
        const Vec3 place = players[first]->position;
        const bool touched = is_touched(place, players, count);
        for (uint32_t i = count; i-- > first;) {
            Player *egg = players[i];
            if (egg->status == PLAYER_OUT && vec3_equal(egg->position, place)) {
                egg->out = touched ? 1 : egg->out;
                players[i] = players[--count];
            }
        }
    }
}
