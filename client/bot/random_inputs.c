#include "client/bot/random_inputs.h"

#include "shared/sim/rule_versions.h"

static int32_t either_way(Random *random, int32_t percent, int32_t size)
{
    if (!random_percent(random, percent)) {
        return 0;
    }
    return random_percent(random, 50) ? size : -size;
}

Input random_inputs_read(void *roamer)
{
    RandomInputs *self = roamer;
    Random *random = &self->random;
    if (self->ticks_left-- == 0) {
        self->ticks_left = random_between(random, 7, 21);
        /* One statement each: C does not say in which order an initialiser's parts are run. */
        self->input.forward = (int8_t)(random_percent(random, 90) ? INPUT_FULL : -INPUT_FULL);
        self->input.strafe = (int8_t)either_way(random, 25, INPUT_FULL);
        self->input.turn = (int16_t)either_way(random, 60, KEY_TURN);
        self->input.buttons = random_percent(random, 25) ? BUTTON_JUMP : 0;
        if (self->handy) {
            self->input.buttons |= random_percent(random, 20) ? BUTTON_ACTION : 0;
            self->input.buttons |= random_percent(random, 15) ? BUTTON_DOWN : 0;
        }
    }
    return self->input;
}

void random_inputs_suit(RandomInputs *roamer, const World *world)
{
    roamer->handy = world && !rules_know_world(rules_find(1), world);
}
