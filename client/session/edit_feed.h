/* Who has built what lately, in a few words. */
#pragma once
#include "client/session/remote_players.h"

/* All zero is empty. */
typedef struct EditFeed {
    uint32_t count;
    EditLine lines[EDIT_LINES];
    Nanos times[EDIT_LINES];
} EditFeed;

void edit_feed_add(EditFeed *feed, const EditPiece *whole, const RemotePlayers *roster, Nanos now);
void edit_feed_draw(EditFeed *feed, Nanos now, BuildScene *scene);
