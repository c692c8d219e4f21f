/* A run to race against: its inputs as they arrive, and a player who repeats them. */
#pragma once
#include "client/session/scene.h"
#include "shared/protocol/message.h"
#include "shared/replay/run_inputs.h"

/* One pass through the run. */
typedef struct GhostRunner {
    bool started;
    RunReader reader;
    int32_t ticks; /* Played so far. Not the player's clock, which hostile inputs could restart. */
    Progress progress;
    Player player;
    Player previous;
} GhostRunner;

/* All zero is no ghost. */
typedef struct Ghost {
    Leader holder;
    uint32_t size; /* Of the whole run. */
    Buffer run;

    GhostRunner shown;
    GhostRunner scout; /* Hurries to the end, where its progress says when it passed what. */
    Figure figure;
} Ghost;

void ghost_clear(Ghost *ghost);
/* A piece that does not follow from the last one leaves no ghost. */
void ghost_take_piece(Ghost *ghost, const GhostPiece *piece);
/* Brings it to the clock of the scene's player. NULL if there is nothing to show yet. The stage
 * must be the same from one ghost_clear to the next. */
const Figure *ghost_draw(Ghost *ghost, const Scene *scene);

/* In ticks. Each is 0 if that is not known, or did not happen. */
int32_t ghost_finish_time(const Ghost *ghost);
int32_t ghost_time_at(const Ghost *ghost, uint32_t checkpoint);
/* Whether the two would be drawn in one place throughout. */
bool ghost_is_same(const Ghost *a, const Ghost *b);
