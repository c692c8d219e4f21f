/* All that goes on between players beside the game itself: their looks, pings and emotes, the
 * team's news, a race's placings and own ghosts, and spectating. */
#pragma once
#include "server/game/gesture_relay.h"
#include "server/game/match.h"
#include "server/game/own_ghosts.h"
#include "server/game/race_placings.h"
#include "server/game/team_news.h"

typedef struct Social {
    Match *match;
    GestureRelay gestures;
    TeamNews news;
    RacePlacings placings;
    OwnGhosts ghosts;
    Allowance dressings; /* Everyone's together, as each goes to all in the roster. */
} Social;

/* Both are borrowed, and the match is open. */
void social_open(Social *social, Match *match, const AdminHooks *hooks);
void social_close(Social *social);
/* Returns whether the message is one of its own. */
bool social_receive(Social *social, Member *member, const Message *message);
/* After match_tick. */
void social_tick(Social *social);
