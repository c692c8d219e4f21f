/* The record run of a race: its inputs as they arrive, and a player who repeats them. */
#pragma once
#include "client/session/scene.h"
#include "shared/protocol/message.h"
#include "shared/replay/run_inputs.h"

/* All zero is no ghost. */
typedef struct Ghost {
    Leader holder;
    uint32_t size; /* Of the whole run. */
    Buffer run;

    bool started;
    RunReader reader;
    int32_t ticks; /* Played so far. Not the player's clock, which hostile inputs could restart. */
    Progress progress;
    Player player;
    Player previous;
    Figure figure;
} Ghost;

void ghost_clear(Ghost *ghost);
/* A piece that does not follow from the last one leaves no ghost. */
void ghost_take_piece(Ghost *ghost, const GhostPiece *piece);
/* Brings it to the clock of the scene's player, and shows it there. The stage must be the same
 * from one ghost_clear to the next. */
void ghost_draw(Ghost *ghost, Scene *scene);
