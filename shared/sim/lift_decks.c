#include "shared/sim/lift_decks.h"

#include <stdlib.h>

#include "shared/sim/object_kinds.h"
#include "shared/sim/signals.h"
#include "shared/sim/trig.h"

enum { CATCH_DEPTH = LENGTH(72) };

static int32_t deck_top(const Tick *tick, const Object *deck, int32_t clock)
{
    return routed_position(&tick->now, deck, clock).y + HALF_BLOCK;
}

/* The next deck that is over or under the body. */
static const Object *next_deck(const Tick *tick, ObjectSearch *search, uint32_t *index)
{
    const int32_t reach = HALF_BLOCK + tick->body.half_width;
    while (object_search_next(search, index)) {
        const Object *object = &tick->now.world->objects[*index];
        if (OBJECT_RULES[object->kind].deck) {
            const Vec3 gap = vec3_sub(routed_position(&tick->now, object, tick->now.clock),
                                      tick->player->position);
            if (abs(gap.x) < reach && abs(gap.z) < reach) {
                return object;
            }
        }
    }
    return NULL;
}

void decks_carry(Tick *tick)
{
    Player *player = tick->player;
    if (player->lift > tick->now.world->object_count) {
        return;
    }
    const Object *deck = &tick->now.world->objects[player->lift - 1];
    const int32_t clock = tick->now.clock;
    const int64_t belt = OBJECT_RULES[deck->kind].belt;
    Vec3 delta = vec3_sub(routed_position(&tick->now, deck, clock),
                          routed_position(&tick->now, deck, clock - 1));
    delta.x += divide_rounded(belt * trig_sin(deck->yaw), TRIG_ONE);
    delta.z += divide_rounded(belt * trig_cos(deck->yaw), TRIG_ONE);
    tick_slide(tick, AXIS_Y, delta.y);
    tick_slide(tick, AXIS_X, delta.x);
    tick_slide(tick, AXIS_Z, delta.z);
    if (player->position.y < deck_top(tick, deck, clock)) {
        player->on_ground = false; /* No headroom: the deck passes through. */
    }
}

bool decks_catch(Tick *tick, int32_t from)
{
    Player *player = tick->player;
    bool caught = false;
    /* The original's decks pick up whoever is not rising, from a little below. */
    const bool grabs = tick_is_original(tick) && player->rise <= 0 && !FORMS[player->form].airborne;
    const int32_t depth = grabs ? CATCH_DEPTH : 0;
    ObjectSearch search = object_search(&tick->now.world->index, player->position);
    uint32_t index = 0;
    for (const Object *deck; (deck = next_deck(tick, &search, &index));) {
        const int32_t top = deck_top(tick, deck, tick->now.clock);
        const int32_t climb = top - player->position.y;
        if (climb >= 0 && from + depth >= min_i32(top, deck_top(tick, deck, tick->now.clock - 1)) &&
            box_sweep(&tick->now, tick_body(tick), AXIS_Y, climb) == climb) {
            player->position.y = top;
            caught = true;
        }
    }
    return caught;
}

bool decks_below(const Tick *tick, int32_t reach)
{
    const Vec3 feet = tick->player->position;
    ObjectSearch search = object_search(&tick->now.world->index, feet);
    uint32_t index = 0;
    for (const Object *deck; (deck = next_deck(tick, &search, &index));) {
        const int32_t height = feet.y - deck_top(tick, deck, tick->now.clock);
        if (height >= 0 && height < reach) {
            return true;
        }
    }
    return false;
}

uint16_t decks_underfoot(const Tick *tick)
{
    const Vec3 feet = tick->player->position;
    uint16_t nearest = 0;
    int64_t least = INT64_MAX;
    ObjectSearch search = object_search(&tick->now.world->index, feet);
    uint32_t index = 0;
    for (const Object *deck; (deck = next_deck(tick, &search, &index));) {
        const Vec3 centre = routed_position(&tick->now, deck, tick->now.clock);
        const int64_t distance = vec3_distance_squared(centre, feet);
        if (centre.y + HALF_BLOCK == feet.y && distance < least) {
            nearest = (uint16_t)(index + 1);
            least = distance;
        }
    }
    return nearest;
}
