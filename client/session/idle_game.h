/* A document's world at rest, for want of a round. */
#pragma once
#include "shared/editing/document.h"
#include "shared/sim/step.h"

/* All zero is none. */
typedef struct IdleGame {
    Stage stage;
    Progress progress;
    Player player; /* At the spawn. */
    uint32_t items_revision;
} IdleGame;

/* Brings it up to date with the document, whose world it borrows. */
void idle_game_update(IdleGame *idle, const Document *document, ProfileId movement);
/* Also before an update from another document. */
void idle_game_free(IdleGame *idle);
