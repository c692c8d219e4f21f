/* What the HUD is told of a frame. */
#pragma once
#include "client/input/composition.h"
#include "client/input/emote_wheel.h"
#include "client/input/fingers.h"
#include "client/input/legend.h"
#include "client/render/draw_list.h"
#include "client/replay/replay_player.h"
#include "client/ui/net_graph.h"

typedef struct Hud {
    const Scene *scene;
    const DrawList *drawn;
    const Figure *subject; /* Whom the camera follows. */
    Legend legend;
    const Fingers *fingers; /* NULL unless the touch buttons are shown. */
    Nanos now;              /* On the session's clock. */
    Nanos since_hurt;
    Nanos since_entering;           /* The game. */
    Nanos since_world;              /* Since this world was first shown. */
    const char *invitation;         /* Where friends find us. Empty unless we host. */
    const char *typing;             /* The chat line being typed, or NULL. */
    const Composition *composition; /* What follows it. */
    const NetGraph *net_graph;      /* Or NULL. */
    const Playhead *replay;         /* NULL in a live game. */
    int32_t medals_before;          /* See campaign_reward_words. */
    bool shows_emotes;
    bool shows_scores;
    bool under_menu;
} Hud;

/* The chat line being typed, which is also shown while there is no scene. */
void chat_input_draw(Canvas *canvas, const char *typed, const Composition *composition, Nanos now);
