#include "shared/sim/action_button.h"

#include "shared/sim/dynamite.h"
#include "shared/sim/object_contact.h"
#include "shared/sim/powers.h"
#include "shared/sim/signals.h"
#include "shared/sim/vehicles.h"

static bool can_use(const Tick *tick, const Object *object)
{
    const ObjectRule *rule = &OBJECT_RULES[object->kind];
    switch (rule->use) {
    case USE_NONE:
        return false;
    case USE_BOARD:
        return vehicle_can_board(tick, rule->form);
    case USE_TAKE:
        return tick->player->on_ground && tick->player->dynamite == 0;
    case USE_FLIP:
        return object->wire != 0;
    default:
        return tick->player->on_ground;
    }
}

static Deed nearest_use(const Tick *tick)
{
    const Player *player = tick->player;
    const World *world = tick->now.world;
    Deed deed = { DEED_NONE, 0 };
    int64_t least = INT64_MAX;
    /* Every parked vehicle is as large as a jeep is. */
    const Vec3 parked = vec3_add(player->parked.feet, vec3_of(0, HALF_BLOCK, 0));
    if (FORMS[player->parked.form].vehicle && vehicle_can_board(tick, player->parked.form) &&
        in_contact(tick, &OBJECT_RULES[OBJECT_JEEP], parked)) {
        deed.kind = DEED_REBOARD;
        least = vec3_distance_squared(tick_centre(tick), parked);
    }
    ObjectSearch search = object_search(&world->index, player->position);
    for (uint32_t index = 0; object_search_next(&search, &index);) {
        const ObjectRule *rule = &OBJECT_RULES[world->objects[index].kind];
        const Vec3 centre = object_position(&tick->now, index);
        const int64_t distance = vec3_distance_squared(tick_centre(tick), centre);
        if (distance < least && in_contact(tick, rule, centre) &&
            !object_is_spent(&tick->now, index) && can_use(tick, &world->objects[index])) {
            deed = (Deed){ DEED_USE, index };
            least = distance;
        }
    }
    return deed;
}

Deed action_button_offers(const Tick *tick)
{
    const Form form = player_form(tick->player);
    Deed deed = { DEED_NONE, 0 };
    if (FORMS[form].vehicle && vehicle_can_leave(tick)) {
        deed.kind = DEED_LEAVE;
    } else if (form == FORM_FOOT) {
        deed = nearest_use(tick);
        if (deed.kind == DEED_NONE && dynamite_can_light(tick)) {
            deed.kind = DEED_LIGHT;
        }
    }
    return deed;
}

/* Two who press on the same tick both want the same, so the second does not undo the first. */
static void flip(Tick *tick, const Object *lever)
{
    const Sender *sender = wiring_sender(&tick->now.world->wiring, lever);
    if (sender_age(&tick->now, sender) > 0) {
        sender_set(&tick->now, tick->progress, sender, !sender_is_on(&tick->now, sender));
        tick_emit(tick, EVENT_LEVER);
    }
}

static void use(Tick *tick, uint32_t object)
{
    const ObjectRule *rule = &OBJECT_RULES[tick->now.world->objects[object].kind];
    if (rule->use == USE_BOARD) {
        vehicle_board(tick, rule->form);
    } else if (rule->use == USE_TAKE) {
        dynamite_take(tick, object);
    } else if (rule->use == USE_FLIP) {
        flip(tick, &tick->now.world->objects[object]);
    } else {
        powers_take(tick, rule->use == USE_POTION ? POWER_POTION : POWER_LOLLIPOP);
    }
}

void action_button_press(Tick *tick)
{
    const Deed deed = action_button_offers(tick);
    switch (deed.kind) {
    case DEED_USE:
        use(tick, deed.object);
        break;
    case DEED_REBOARD:
        vehicle_board(tick, tick->player->parked.form);
        tick->player->parked = (Parked){ .form = FORM_FOOT };
        break;
    case DEED_LEAVE:
        vehicle_leave(tick);
        break;
    case DEED_LIGHT:
        dynamite_light(tick);
        break;
    case DEED_NONE:
        break;
    }
}
