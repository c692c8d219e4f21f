#include "shared/sim/assist.h"

enum { STALE_TICKS = DURATION(100) }; /* From a respawn until a key that is still held counts. */

static bool is_on(Input input)
{
    return input.buttons & BUTTON_ASSIST;
}

static bool can_jump(const Player *player)
{
    return player_form(player) == FORM_FOOT || player_form(player) == FORM_SKATEBOARD;
}

static uint32_t sign_bits(int32_t value)
{
    return (value > 0 ? 1U : 0U) | (value < 0 ? 2U : 0U);
}

/* Seen from the side, it is turning that walks. */
static uint8_t directions_of(const Tick *tick, Input input)
{
    const int32_t sideways = tick->now.world->view == VIEW_SIDE ? input.turn : input.strafe;
    return (uint8_t)(sign_bits(input.forward) | sign_bits(sideways) << 2);
}

/* Any new direction shows that the player has seen where they are. */
static void ignore_stale_directions(Tick *tick)
{
    Player *player = tick->player;
    const uint8_t held = directions_of(tick, tick->input);
    const bool over = player->invincible <= INVINCIBLE_TICKS - STALE_TICKS;
    player->assist.stale = over || held & ~player->assist.stale ? 0 : held;
    if (player->assist.stale != 0) {
        tick->input.forward = tick->input.strafe = 0;
        if (tick->now.world->view == VIEW_SIDE) {
            tick->input.turn = 0;
        }
    }
}

void assist_begin(Tick *tick)
{
    Player *player = tick->player;
    if (!is_on(tick->input) || !can_jump(player)) {
        player->assist = (Assist){ 0 };
        return;
    }
    if (player->assist.stale != 0) {
        ignore_stale_directions(tick);
    }
    if (player->assist.rising && !(tick->input.buttons & BUTTON_JUMP)) {
        player->rise /= 2;
        player->assist.rising = false;
    }
}

bool assist_starts_jump(const Tick *tick)
{
    const Player *player = tick->player;
    return player->on_ground ? player->assist.early > 0
                             : player->assist.late > 0 && tick->pressed & BUTTON_JUMP;
}

void assist_end(Tick *tick, bool was_on_ground)
{
    Player *player = tick->player;
    Assist *assist = &player->assist;
    if (!is_on(tick->input)) {
        return;
    }
    const Events throws = EVENT_BIT(EVENT_SPRING) | EVENT_BIT(EVENT_STOMP) | EVENT_BIT(EVENT_BOOST);
    if (tick->jumped || tick->events & throws || !can_jump(player)) {
        assist->late = assist->early = 0;
        assist->rising = tick->jumped && player->rise > 0;
        return;
    }
    assist->rising = assist->rising && player->rise > 0;
    if (player->on_ground || player->rise > 0) {
        assist->late = 0;
    } else {
        assist->late = was_on_ground ? FORGIVEN_TICKS : (uint8_t)max_i32(assist->late - 1, 0);
    }
    /* One tick more, as a jump starts on the tick after the landing. */
    assist->early =
        tick->pressed & BUTTON_JUMP ? FORGIVEN_TICKS + 1 : (uint8_t)max_i32(assist->early - 1, 0);
}

void assist_note_respawn(Tick *tick, Input held)
{
    tick->player->assist.stale = is_on(held) ? directions_of(tick, held) : 0;
}
