#include "client/audio/sound_cues.h"

#include "client/render/camera.h"

enum { LONGEST_FRAME = DURATION(50) }; /* A clock that moves farther has been set. */

static void hear_notices(SoundCues *cues, Ears *ears, const Scene *scene)
{
    const int32_t countdown = (scene->player->hold + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    if (countdown != cues->countdown && !scene_is_in_hub(scene) && !scene->spectating) {
        ears_hear(ears, countdown > 0 ? SOUND_COUNTDOWN : SOUND_GO);
    }
    cues->countdown = countdown;
    const ChatLine *latest = scene->chat_count > 0 ? &scene->chat[scene->chat_count - 1] : NULL;
    if (latest && latest->name[0] && latest->time != cues->chat_time) {
        ears_hear(ears, SOUND_CHAT);
        cues->chat_time = latest->time;
    }
}

Cues sound_cues_hear(SoundCues *cues, const Scene *scene, const View *view, Events events)
{
    const bool same_world = cues->frame > 0 && cues->world_serial == scene->world_serial;
    const int32_t ticks = scene->moment.clock - cues->clock;
    const bool continuous = same_world && abs(ticks) <= LONGEST_FRAME;
    const Figure *listener = scene->followed ? scene->followed : &scene->me;
    Ears ears = { scene, view, figure_feet(listener), continuous,
                  .ticks = continuous ? max_i32(ticks, 0) : 0 };
    cues->frame += continuous ? 1 : 2; /* A gap in the count makes everyone a newcomer. */
    cues->world_serial = scene->world_serial;
    cues->clock = continuous ? cues->clock + ears.ticks : scene->moment.clock;

    for (Event event = 0; event < EVENT_COUNT; event++) {
        if (events & EVENT_BIT(event)) {
            ears_hear(&ears, event);
        }
    }
    hear_notices(cues, &ears, scene);
    object_cues_hear(&cues->objects, &ears, events);
    mover_cues_hear(&cues->movers, &ears);
    mechanism_cues_hear(&cues->mechanisms, &ears);
    wiring_cues_hear(&cues->wiring, &ears);
    team_cues_hear(&cues->team, &ears);
    player_cues_hear(&cues->players, &ears, cues->frame);
    return ears.cues;
}
