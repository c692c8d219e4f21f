/* What players type: lines for everyone, and commands that start with a slash. */
#pragma once
#include "server/game/vote.h"

enum { CHAT_BURST = 6 }; /* For one player; after that, one line a second. */

/* Set the first group of fields, which are borrowed, and initialise the limiter. */
typedef struct ChatRoom {
    const ServerConfig *config;
    const GameClock *clock;
    const AdminHooks *hooks;
    const Members *members;
    Messenger *messenger;
    Match *match;
    Voting *voting;

    AddressLimiter by_address;
    Allowance overall;
} ChatRoom;

/* `text` has been through text_clean. */
void chat_receive(ChatRoom *chat, Member *member, const char *text);
