#include "client/audio/object_cues.h"

#include "client/render/coordinates.h"
#include "shared/sim/blasts.h"
#include "shared/sim/shots.h"

static const float OWN_REACH = 2; /* Blocks. A pickup this close was ours. */

static bool was_blasted(const Moment *moment, uint32_t object)
{
    const int32_t *values = moment->progress->values;
    const MoverList *sticks = &moment->world->movers.of[MOVER_DYNAMITE];
    for (uint32_t i = 0; i < sticks->count * BLAST_COUNT; i++) {
        const int32_t lit = values[object_slot(sticks->items[i / BLAST_COUNT].object)];
        if (lit > 0 && lit + BLASTS[i % BLAST_COUNT].age == abs(values[object_slot(object)])) {
            return OBJECT_RULES[moment->world->objects[object].kind].blast != BLAST_SPARES;
        }
    }
    return false;
}

static Sound sound_of_spending(const Moment *moment, uint32_t object)
{
    const ObjectKind kind = moment->world->objects[object].kind;
    if (was_blasted(moment, object)) {
        return kind == OBJECT_CRATE ? EVENT_CRUMBLE : SOUND_NONE;
    }
    switch (kind) {
    case OBJECT_TREASURE:
        return EVENT_TREASURE;
    case OBJECT_EGG:
        return EVENT_EGG;
    case OBJECT_CHECKPOINT:
        return EVENT_CHECKPOINT;
    case OBJECT_KEY_RED:
    case OBJECT_KEY_GREEN:
    case OBJECT_KEY_BLUE:
        return EVENT_KEY;
    case OBJECT_DYNAMITE:
        return EVENT_DYNAMITE;
    case OBJECT_INVERTER:
        return EVENT_INVERTER;
    case OBJECT_HOMING_MINE:
        return SOUND_MINE_BURST;
    default:
        return OBJECT_RULES[kind].dangerous ? EVENT_STOMP : EVENT_PICKUP;
    }
}

static void hear_spending(Ears *ears, uint32_t object, Events events)
{
    const Sound sound = sound_of_spending(&ears->scene->moment, object);
    const vec3s place = ears_object_place(ears, object);
    const Events covered = events & EVENT_BIT(EVENT_RAM) ? events | EVENT_BIT(EVENT_STOMP) : events;
    const bool ours = sound < EVENT_COUNT && covered & EVENT_BIT(sound) &&
                      glms_vec3_distance(place, ears->place) <= OWN_REACH;
    if (sound != SOUND_NONE && !ours) {
        ears_hear_at(ears, sound, place);
    }
}

static void hear_guns(Ears *ears)
{
    const Moment *moment = &ears->scene->moment;
    const World *world = moment->world;
    for (const Gun *gun = world->guns; gun < world->guns + world->gun_count; gun++) {
        int32_t age = -1;
        if (shots_next(moment, gun, &age) && age < ears->ticks) {
            ears_hear_at(ears, SOUND_SHOT, point_of(gun->muzzle));
        }
    }
}

void object_cues_hear(ObjectCues *cues, Ears *ears, Events events)
{
    const Moment *moment = &ears->scene->moment;
    for (uint32_t i = 0; i < moment->world->object_count; i++) {
        const bool spent = object_is_spent(moment, i);
        if (ears_notice(ears, &cues->spent[i], spent, SETTLED_TICKS) &&
            ticks_since(moment, object_slot(i)) < TICKS_PER_SECOND) {
            hear_spending(ears, i, events);
        }
        if (moment->world->objects[i].kind == OBJECT_WASP && !spent) {
            const float pitch = 0.94F + 0.03F * (float)(i % 5); /* So that two are heard as two. */
            ears_hear_loop_at(ears, (LoopCue){ LOOP_WASP, i, 1, 1, pitch },
                              ears_object_place(ears, i));
        }
    }
    hear_guns(ears);
}
