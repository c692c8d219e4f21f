/* The sounds of what team-mates say and of what becomes of the team, which carry any distance. */
#pragma once
#include "client/audio/ears.h"

/* All zero has heard nothing yet. */
typedef struct TeamCues {
    float ping_age, emote_age, news_age; /* Of the youngest of each, in the last frame. */
    uint8_t countdown;                   /* At a portal. */
    bool celebrating;
} TeamCues;

void team_cues_hear(TeamCues *cues, Ears *ears);
