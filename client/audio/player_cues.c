#include "client/audio/player_cues.h"

#include "client/render/camera.h"
#include "client/render/figure_motion_estimate.h"

static const float BRISK_CLIMB = 2.5F; /* Blocks a second. */
static const float SMOOTHING_TICKS = 6;

/* Pitch and gain at a standstill, and what top speed and a brisk climb add to each. */
static const struct {
    Loop loop;
    struct {
        float idle, speed, climb;
    } pitch, gain;
} ENGINES[FORM_COUNT] = {
    [FORM_HELICOPTER] = { LOOP_ROTOR, { 1, 0.15F, 0.25F }, { 0.7F, 0.15F, 0.15F } },
    [FORM_HOVERCRAFT] = { LOOP_FAN, { 0.85F, 0.35F, 0.2F }, { 0.6F, 0.25F, 0.15F } },
    [FORM_JEEP] = { LOOP_MOTOR, { 0.75F, 0.95F, 0 }, { 0.55F, 0.45F, 0 } },
    [FORM_SKATEBOARD] = { LOOP_ROLL, { 0.6F, 0.7F, 0 }, { 0, 1, 0 } },
};

static float in_blocks_a_second(int32_t units_a_tick)
{
    return in_blocks(units_a_tick) * TICKS_PER_SECOND;
}

/* Silent for someone who has none. `velocity` is in blocks a second. */
static LoopCue engine_of(const Scene *scene, const Figure *figure, vec3s velocity)
{
    const Form form = figure->form;
    if (!FORMS[form].vehicle || figure->status != PLAYER_PLAYING ||
        (form == FORM_SKATEBOARD && figure_is_in_the_air(figure))) {
        return (LoopCue){ 0 };
    }
    const float top =
        in_blocks_a_second(form_pace(scene->stage->profile, form, FORMS[form].top_speed));
    const float speed = fminf(hypotf(velocity.x, velocity.z) / top, 1);
    const float climb = glm_clamp(velocity.y / BRISK_CLIMB, -1, 1);
    const float gain = ENGINES[form].gain.idle + ENGINES[form].gain.speed * speed +
                       ENGINES[form].gain.climb * climb;
    const float pitch = ENGINES[form].pitch.idle + ENGINES[form].pitch.speed * speed +
                        ENGINES[form].pitch.climb * climb;
    return (LoopCue){ ENGINES[form].loop, figure->id, gain, gain, pitch };
}

static Sound sound_of_new_form(const Figure *was, const Figure *now)
{
    if (FORMS[now->form].vehicle) {
        return EVENT_BOARD;
    }
    if (now->form != FORM_FOOT) {
        return now->form == FORM_HANGING
                   ? EVENT_GRAB
                   : (now->form == FORM_BALLOON ? EVENT_STING : EVENT_FLATTEN);
    }
    if (FORMS[was->form].vehicle) {
        return figure_is_in_the_air(now) || now->action == ACTION_SWIM ? EVENT_WRECK : EVENT_LEAVE;
    }
    if (was->form == FORM_BALLOON) {
        return EVENT_POP;
    }
    return now->action == ACTION_JUMP ? EVENT_JUMP : SOUND_NONE;
}

static Sound sound_of_change(const Figure *was, const Figure *now)
{
    if (was->warps != now->warps) {
        return EVENT_RESPAWN;
    }
    if (was->form != now->form) {
        return sound_of_new_form(was, now);
    }
    if (now->action == ACTION_JUMP && was->action != ACTION_JUMP && !FORMS[now->form].airborne) {
        return EVENT_JUMP;
    }
    if (figure_is_in_the_air(was) && !figure_is_in_the_air(now)) {
        return now->action == ACTION_SWIM ? EVENT_SPLASH : EVENT_LAND;
    }
    if (was->power != now->power && now->power != POWER_NONE) {
        return now->power == POWER_POTION ? EVENT_POTION : EVENT_LOLLIPOP;
    }
    return now->shielded && !was->shielded ? EVENT_SHIELD : SOUND_NONE;
}

static void hear_other(HeardPlayer *last, Ears *ears, const Figure *figure, uint64_t frame)
{
    const Scene *scene = ears->scene;
    const vec3s feet = figure_feet(figure);
    HeardPlayer now = { frame, *figure, .time = scene->moment.clock + (double)scene->fraction };
    if (last->frame == frame - 1) {
        const Sound sound = sound_of_change(&last->figure, figure);
        if (sound != SOUND_NONE) {
            ears_hear_at(ears, sound, feet);
        }
        const float ticks = (float)(now.time - last->time);
        const vec3s step = glms_vec3_sub(feet, figure_feet(&last->figure));
        now.velocity = last->velocity;
        if (ticks > 0 && last->figure.warps == figure->warps) {
            now.velocity =
                glms_vec3_lerp(last->velocity, glms_vec3_scale(step, TICKS_PER_SECOND / ticks),
                               ticks / (ticks + SMOOTHING_TICKS));
        }
    }
    *last = now;
    ears_hear_loop_at(ears, engine_of(scene, figure, now.velocity), feet);
}

void player_cues_hear(PlayerCues *cues, Ears *ears, uint64_t frame)
{
    const Scene *scene = ears->scene;
    const Player *player = scene->player;
    ears_hear_loop(ears,
                   engine_of(scene, &scene->me,
                             xyz(in_blocks_a_second(player->slip), in_blocks_a_second(player->rise),
                                 in_blocks_a_second(player->speed))));
    for (uint32_t i = 0; i < scene->other_count; i++) {
        const Figure *figure = &scene->others[i];
        hear_other(&cues->others[figure->id % MAX_PLAYERS], ears, figure, frame);
    }
}
