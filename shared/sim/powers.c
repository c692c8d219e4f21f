#include "shared/sim/powers.h"

#include "shared/sim/body_motion.h"

enum {
    INVERTER_DRAIN = FULL_CHARGE / DURATION(1500),
    BALLOON_DRAIN = FULL_CHARGE / DURATION(1000),
    BALLOON_FIRST_RISE = SPEED(16),
};

static const struct {
    int32_t taking; /* Ticks held still. */
    int32_t drain;
    Event event;
} POWERS[POWER_COUNT] = {
    [POWER_LOLLIPOP] = { DURATION(160), FULL_CHARGE / DURATION(1500), EVENT_LOLLIPOP },
    [POWER_POTION] = { DURATION(180), FULL_CHARGE / DURATION(2000), EVENT_POTION },
};

static int32_t drain(const Player *player)
{
    return POWERS[player->power].drain + (player->inverted ? INVERTER_DRAIN : 0) +
           (player->form == FORM_BALLOON ? BALLOON_DRAIN : 0);
}

int32_t powers_ticks_left(const Player *player)
{
    const int32_t rate = drain(player);
    return rate > 0 ? (player->charge + rate - 1) / rate : 0;
}

void powers_take(Tick *tick, Power power)
{
    Player *player = tick->player;
    player->power = power;
    player->charge = FULL_CHARGE;
    player->busy = POWERS[power].taking;
    tick_emit(tick, EVENT_PICKUP);
    tick_emit(tick, POWERS[power].event);
}

void powers_invert(Tick *tick)
{
    tick->player->inverted = true;
    tick->player->charge = FULL_CHARGE;
}

void powers_inflate(Tick *tick)
{
    Player *player = tick->player;
    const bool was_riding = FORMS[player->form].vehicle;
    if (player->form == FORM_BALLOON || !body_change_form(tick, FORM_BALLOON)) {
        return;
    }
    player->power = POWER_NONE;
    player->inverted = false;
    player->busy = 0;
    player->charge = FULL_CHARGE;
    player->rise = BALLOON_FIRST_RISE;
    body_find_support(tick);
    tick_emit(tick, EVENT_STING);
    if (was_riding) {
        tick_emit(tick, EVENT_WRECK);
    }
}

void powers_end(Player *player)
{
    player->power = POWER_NONE;
    player->charge = drain(player) > 0 ? player->charge : 0;
}

void powers_deflate(Tick *tick)
{
    if (body_change_form(tick, FORM_FOOT)) {
        tick->player->rise = 0;
        powers_end(tick->player);
        tick_emit(tick, EVENT_POP);
    }
}

void powers_run_down(Tick *tick)
{
    Player *player = tick->player;
    if (player->inverted) {
        tick->input.turn = (int16_t)-tick->input.turn;
        tick->input.strafe = (int8_t)-tick->input.strafe;
    }
    if (player->busy > 0) {
        return;
    }
    const int32_t before = player->charge;
    player->charge = max_i32(before - drain(player), 0);
    if (before > LOW_CHARGE && player->charge <= LOW_CHARGE) {
        tick_emit(tick, EVENT_POWER_LOW);
    }
    if (player->charge == 0) {
        player->power = POWER_NONE;
        player->inverted = false;
        if (player->form == FORM_BALLOON) {
            powers_deflate(tick);
        }
        /* A block has come back around the balloon: it is tried again. */
        player->charge = player->form == FORM_BALLOON;
    }
}
