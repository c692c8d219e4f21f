/* Gathers one frame's sounds, as loud as they are from where the player is. */
#pragma once
#include "client/audio/mixer.h"
#include "client/render/view.h"
#include "client/session/scene.h"

typedef struct Cues {
    Cue items[MAX_VOICES]; /* That begin in this frame. */
    uint32_t count;
    LoopCues loops;
} Cues;

/* Distance is from the player, and direction from the camera. */
typedef struct Ears {
    const Scene *scene;
    const View *view;
    vec3s place;
    /* The last frame was of this same play, a moment ago. If not, what differs is only noted. */
    bool continuous;
    int32_t ticks; /* That the clock has reached for the first time since that frame. */
    Cues cues;
} Ears;

/* For how many ticks something has not been so. */
typedef uint8_t Absence;
enum { SETTLED_TICKS = DURATION(50) }; /* Longer than a correction takes. */

/* Notes whether something is so, and returns whether it has just begun to be, after at least
 * `least` ticks without. So what a correction takes back and brings again is heard once. */
bool ears_notice(const Ears *ears, Absence *absence, bool present, int32_t least);

/* In full, in both ears. */
void ears_hear(Ears *ears, Sound sound);
/* Of several alike in a frame only the nearest counts, or a heap would take every voice. */
void ears_hear_at(Ears *ears, Sound sound, vec3s source);
/* `cue` says how loud it is from close by. Only the loudest few of a crowd are kept. */
void ears_hear_loop(Ears *ears, LoopCue cue);
void ears_hear_loop_at(Ears *ears, LoopCue cue, vec3s source);

static inline vec3s ears_object_place(const Ears *ears, uint32_t object)
{
    vec3s place;
    scene_object_position(ears->scene, object, place.raw);
    return place;
}
