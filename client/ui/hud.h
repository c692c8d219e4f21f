/* All that is written over a scene. */
#pragma once
#include "client/render/draw_list.h"
#include "client/ui/canvas.h"
#include "shared/base/clock.h"

typedef struct Hud {
    const Scene *scene;
    const DrawList *drawn;
    const Figure *subject; /* Whom the camera follows. */
    Nanos now;             /* On the session's clock. */
    Nanos since_hurt;
    const char *typing; /* The chat line being typed, or NULL. */
    bool shows_scores;
} Hud;

void hud_draw(Canvas *canvas, const Hud *hud);
