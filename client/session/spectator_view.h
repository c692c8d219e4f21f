/* The game of whoever a spectator follows. There are no inputs to predict it from, so all of it is
 * drawn between two snapshots, at the same instant of the past as the other players. */
#pragma once
#include "client/session/mover_view.h"
#include "shared/protocol/protocol.h"

enum { SPECTATOR_STATES = 16 };

typedef struct FollowedState {
    NetTick tick;
    Player player;
    Progress progress;
} FollowedState;

/* All zero is empty. */
typedef struct SpectatorView {
    FollowedState states[SPECTATOR_STATES];
    uint32_t count; /* Ever added. */

    /* What the latest scene points to. */
    Player player;
    Figure followed; /* A copy of `me`, as a scene may itself be copied. */
    MoverView movers;
} SpectatorView;

/* Before another player, or another world. */
void spectator_view_clear(SpectatorView *view);
/* Ticks must come in order. */
void spectator_view_add(SpectatorView *view, NetTick tick, const Player *player,
                        const Moment *confirmed);
/* Sets the scene's player, `me`, moment and movers. There must be a state. */
void spectator_view_draw(SpectatorView *view, double tick, Scene *scene);
