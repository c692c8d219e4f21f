/* Whom each player is told about: the nearest always, and the rest within range in turns. */
#pragma once
#include "shared/protocol/snapshot_crowd.h"
#include "shared/sim/round.h"

enum {
    NEAREST_PLAYERS = 64,
    NEAREST_SLACK = 8,    /* A few more may go too, so the same radius can serve for a while. */
    INTEREST_RADIUS = 48, /* Blocks. */
    LONGEST_TURN = 27,    /* Snapshots between two updates of someone within that radius. */
};

/* Where everyone is on one tick. They are kept in order along X, so that those near someone are
 * among a short run, and in arrays of their own for the compiler to vectorise. */
typedef struct Interest {
    uint32_t present;
    uint32_t *ids;         /* [place] */
    float *at[AXIS_COUNT]; /* [place], in blocks. Only for choosing, so floats do no harm. */
    uint32_t *places;      /* [seat]: one more than its place, or 0 if it is not taken. */
    uint32_t span;         /* One more than the highest seat taken. */
    uint32_t *ranks;       /* Scratch. */
} Interest;

void interest_init(Interest *interest, uint32_t seat_count);
void interest_free(Interest *interest);
void interest_update(Interest *interest, const Round *round);

/* Lists the near players, then the far ones whose turn it is. `boundary` is the view's to keep
 * between calls, starting at 0, and `turn` counts their snapshots. */
void interest_choose(Interest *interest, PlayerId view, uint32_t *boundary, uint32_t turn,
                     CrowdIds *chosen);
