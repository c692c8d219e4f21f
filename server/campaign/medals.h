/* What a round earns. */
#pragma once
#include "server/campaign/achievements.h"
#include "shared/sim/round.h"

/* All zero at the start of each round. */
typedef struct MedalJudge {
    bool team_has_won;
    int32_t deaths_before[MAX_PLAYERS]; /* In a race: those of each player's earlier runs. */
} MedalJudge;

/* After each round_step. Returns whether someone has just reached the exit, and fills in all but
 * the key. A team earns by its first finisher, and a race by each run. */
bool medals_judge(MedalJudge *judge, const Round *round, Achievement *earned);
