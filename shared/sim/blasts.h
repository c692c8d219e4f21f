/* The nine blasts of a stick of dynamite. Walls do not stop them. */
#pragma once
#include "shared/sim/team.h"
#include "shared/sim/tick_context.h"

enum { BLAST_COUNT = 9, BLAST_HALF_SIDE = BLOCK };

typedef struct Blast {
    int32_t age; /* Ticks after lighting. */
    int32_t across, up;
} Blast;

extern const Blast BLASTS[BLAST_COUNT];

/* Side-on they spread along X. In three dimensions each happens again along Z. Returns how many
 * centres that makes. */
uint32_t blast_centres(const Moment *moment, const Mover *stick, const Blast *blast,
                       Vec3 centres[2]);
/* In a player's step: only whoever lit it can be hurt. */
void blasts_meet_player(Tick *tick);
/* Once for each progress: destroys what is in them. */
void blasts_step(const Team *team);
