/* Everyone who shares a progress, for the part of a tick that moves what they share. */
#pragma once
#include "shared/sim/collision.h"
#include "shared/sim/stage.h"

typedef struct Team {
    const Stage *stage;
    Moment now;
    Progress *progress;     /* The one that `now` reads. */
    Player *const *players; /* In seat order. */
    uint32_t count;
    bool partial; /* There may be others, as when a client predicts its own player in co-op. */
} Team;

/* Someone who is out of lives only watches, and is in nothing's way. */
static inline bool player_has_body(const Player *player)
{
    return player->status != PLAYER_OUT;
}

static inline Box player_box(const Stage *stage, const Player *player)
{
    return body_box(stage_body(stage, player_form(player)), player->position);
}
