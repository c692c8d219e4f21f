/* One frame of whatever is going on: a game, a replay or the title, and any menu over it. */
#pragma once
#include "client/app/state.h"

/* What every part of one frame needs to know. */
typedef struct FrameInfo {
    double time; /* Seconds. */
    float elapsed;
    bool photograph;
    bool unseen; /* Nothing is drawn or played, but what happens is still taken in. */
} FrameInfo;

static inline double in_seconds(Nanos time)
{
    return (double)time / (double)SECOND;
}

/* `scene` is the game's or the replay's, or NULL while there is none. */
void draw_frame(App *app, const Scene *scene, FrameInfo frame_info);
