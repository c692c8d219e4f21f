/* Who has built what lately, in a few words. */
#pragma once
#include "client/session/remote_players.h"

/* All zero is empty. */
typedef struct EditLines {
    uint32_t count;
    EditLine lines[EDIT_LINES];
    Nanos times[EDIT_LINES];
} EditLines;

void edit_lines_add(EditLines *recent, const EditPiece *whole, const RemotePlayers *roster,
                    Nanos now);
void edit_lines_draw(EditLines *recent, Nanos now, BuildScene *scene);
