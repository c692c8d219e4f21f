/* The slow news that everyone gets reliably: names, and the scoreboard. Each member is brought up
 * to date a few times a second, so a hundred joins cost little more than one. */
#pragma once
#include "server/game/state.h"

/* For a member who has come or gone. */
void bulletins_note_change(Server *server, const Member *member);
void bulletins_tick(Server *server);
