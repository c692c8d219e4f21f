#include "shared/sim/assist.h"

enum {
    REACTION_TICKS = DURATION(100), /* To a respawn. */
    WOBBLE = INPUT_FULL / 2,        /* Of a stick, to the side of where it is held. */
};

static bool is_on(Input input)
{
    return input.buttons & BUTTON_ASSIST;
}

static bool can_jump(const Player *player)
{
    return player_form(player) == FORM_FOOT || player_form(player) == FORM_SKATEBOARD;
}

static uint32_t sign_bits(int32_t tilt, int32_t slack)
{
    return (tilt > slack ? 1U : 0U) | (tilt < -slack ? 2U : 0U);
}

/* A bit for each that is held by more than `slack`. Seen from the side, it is turning that walks.
 */
static uint8_t directions_of(const Tick *tick, Input input, int32_t slack)
{
    const uint32_t sideways = tick->now.world->view == VIEW_SIDE ? sign_bits(input.turn, 0)
                                                                 : sign_bits(input.strafe, slack);
    return (uint8_t)(sign_bits(input.forward, slack) | sideways << 2);
}

/* A new direction shows it at once. A turn or a button may at first be meant for the old place. */
static bool has_seen_new_place(const Tick *tick)
{
    const Player *player = tick->player;
    const bool turns = tick->input.turn != 0 && tick->now.world->view != VIEW_SIDE;
    const bool had_time = player->invincible <= INVINCIBLE_TICKS - REACTION_TICKS;
    return directions_of(tick, tick->input, WOBBLE) & ~player->assist.stale ||
           (had_time && (turns || tick->pressed != 0));
}

static void ignore_stale_directions(Tick *tick)
{
    Player *player = tick->player;
    player->assist.stale &= has_seen_new_place(tick) ? 0 : directions_of(tick, tick->input, 0);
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
    tick->player->assist.stale = is_on(held) ? directions_of(tick, held, 0) : 0;
}
