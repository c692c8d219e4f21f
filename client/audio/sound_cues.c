#include "client/audio/sound_cues.h"

#include "client/render/camera.h"
#include "client/render/objects.h"
#include "shared/sim/object_kinds.h"

static const float EARSHOT = 28;  /* Blocks. */
static const float OWN_REACH = 2; /* A pickup this close was ours, and has had its sound. */

/* Distance is from the player, and direction from the camera. */
typedef struct Ears {
    const View *view;
    vec3s place;
    Cues cues;
} Ears;

static void add_cue(Ears *ears, Cue cue)
{
    if (ears->cues.count < MAX_VOICES) {
        ears->cues.items[ears->cues.count++] = cue;
    }
}

static void hear_at(Ears *ears, Sound sound, vec3s source)
{
    const float nearness = 1 - glms_vec3_distance(source, ears->place) / EARSHOT;
    if (nearness > 0) {
        const vec3s toward = glms_vec3_normalize(glms_vec3_sub(source, ears->view->pose.eye));
        /* On a quarter circle, so that the power is the same in any direction. */
        const float angle = (1 + glms_vec3_dot(toward, ears->view->right)) * GLM_PI_4f;
        const float gain = 0.8F * nearness * nearness;
        add_cue(ears, (Cue){ sound, gain * cosf(angle), gain * sinf(angle) });
    }
}

static void hear_other(SoundCues *cues, Ears *ears, const Figure *figure)
{
    Heard *last = &cues->others[figure->id % MAX_PLAYERS];
    const bool was_airborne = last->action == ACTION_JUMP || last->action == ACTION_AIR;
    const bool airborne = figure->action == ACTION_JUMP || figure->action == ACTION_AIR;
    const vec3s feet = figure_feet(figure);
    if (last->frame == cues->frame - 1) {
        if (last->warps != figure->warps) {
            hear_at(ears, EVENT_RESPAWN, feet);
        } else if (figure->action == ACTION_JUMP && last->action != ACTION_JUMP) {
            hear_at(ears, EVENT_JUMP, feet);
        } else if (was_airborne && !airborne) {
            hear_at(ears, figure->action == ACTION_SWIM ? EVENT_SPLASH : EVENT_LAND, feet);
        } else if (figure->shielded && !last->shielded) {
            hear_at(ears, EVENT_SHIELD, feet);
        }
    }
    *last = (Heard){ cues->frame, figure->action, figure->warps, figure->shielded };
}

static Sound sound_of_spending(ObjectKind kind)
{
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
    default:
        return OBJECT_RULES[kind].dangerous ? EVENT_STOMP : EVENT_PICKUP;
    }
}

static void hear_objects(SoundCues *cues, Ears *ears, const Scene *scene, Events events)
{
    const World *world = scene->stage->world;
    Events heard = 0; /* Once each, or a heap would be deafening and take every voice. */
    for (uint32_t i = 0; i < world->object_count; i++) {
        const bool spent = object_is_spent(&scene->moment, i);
        if (spent && !cues->spent[i] &&
            ticks_since(&scene->moment, object_slot(i)) < TICKS_PER_SECOND) {
            const Sound sound = sound_of_spending(world->objects[i].kind);
            const vec3s place = object_place(scene, &world->objects[i]);
            const float distance = glms_vec3_distance(place, ears->place);
            const bool ours = events & EVENT_BIT(sound) && distance <= OWN_REACH;
            if (!ours && distance < EARSHOT && !(heard & EVENT_BIT(sound))) {
                heard |= EVENT_BIT(sound);
                hear_at(ears, sound, place);
            }
        }
        cues->spent[i] = spent;
    }
}

static void hear_notices(SoundCues *cues, Ears *ears, const Scene *scene)
{
    const int32_t countdown = (scene->player->hold + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    if (countdown != cues->countdown) {
        add_cue(ears, (Cue){ countdown > 0 ? SOUND_COUNTDOWN : SOUND_GO, 1, 1 });
    }
    cues->countdown = countdown;
    const ChatLine *latest = scene->chat_count > 0 ? &scene->chat[scene->chat_count - 1] : NULL;
    if (latest && latest->name[0] && latest->time != cues->chat_time) {
        add_cue(ears, (Cue){ SOUND_CHAT, 1, 1 });
        cues->chat_time = latest->time;
    }
}

Cues sound_cues_hear(SoundCues *cues, const Scene *scene, const View *view, Events events)
{
    /* A gap in the count makes everyone a newcomer to a new world. */
    cues->frame += cues->frame > 0 && cues->world_serial == scene->world_serial ? 1 : 2;
    cues->world_serial = scene->world_serial;
    const bool watching = scene->me.status == PLAYER_OUT;
    Ears ears = { .view = view, .place = watching ? view->pose.eye : figure_feet(&scene->me) };
    for (Event event = 0; event < EVENT_COUNT; event++) {
        if (events & EVENT_BIT(event)) {
            add_cue(&ears, (Cue){ event, 1, 1 });
        }
    }
    hear_notices(cues, &ears, scene);
    hear_objects(cues, &ears, scene, events);
    for (uint32_t i = 0; i < scene->other_count; i++) {
        hear_other(cues, &ears, &scene->others[i]);
    }
    return ears.cues;
}
