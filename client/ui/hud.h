/* What the HUD is told of a frame. */
#pragma once
#include "client/input/bindings.h"
#include "client/input/composition.h"
#include "client/render/draw_list.h"
#include "client/replay/replay_player.h"
#include "client/ui/net_graph.h"

typedef struct Hud {
    const Scene *scene;
    const DrawList *drawn;
    const Figure *subject; /* Whom the camera follows. */
    const Bindings *bindings;
    Nanos now; /* On the session's clock. */
    Nanos since_hurt;
    Nanos since_entering;
    const char *invitation;         /* Where friends find us. Empty unless we host. */
    const char *typing;             /* The chat line being typed, or NULL. */
    const Composition *composition; /* What follows it. */
    const NetGraph *net_graph;      /* Or NULL. */
    const Playhead *replay;         /* NULL in a live game. */
    bool shows_scores;
    bool under_menu;
} Hud;

/* The chat line being typed, which is also shown while there is no scene. */
void chat_input_draw(Canvas *canvas, const char *typed, const Composition *composition, Nanos now);
