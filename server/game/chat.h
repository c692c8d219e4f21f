/* What players type: lines for everyone, and commands that start with a slash. */
#pragma once
#include "server/game/state.h"

enum { CHAT_BURST = 6 }; /* For one player; after that, one line a second. */

/* `text` has been through text_clean. */
void chat_receive(Server *server, Member *member, const char *text);
