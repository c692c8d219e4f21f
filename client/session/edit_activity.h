/* Who has built what lately, in a few words. */
#pragma once
#include "client/session/remote_players.h"

/* All zero is empty. */
typedef struct EditActivity {
    uint32_t count;
    EditLine lines[EDIT_LINES];
    Nanos times[EDIT_LINES];
} EditActivity;

void edit_activity_add(EditActivity *recent, const EditPiece *whole, const RemotePlayers *roster,
                       Nanos now);
void edit_activity_draw(EditActivity *recent, Nanos now, BuildScene *scene);
