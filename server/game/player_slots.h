/* Which place a newcomer gets, and who has to make room. */
#pragma once
#include "server/game/config.h"
#include "server/game/game_clock.h"
#include "server/game/members.h"

/* All borrowed. */
typedef struct PlayerSlots {
    const ServerConfig *config;
    const GameClock *clock;
    const AdminHooks *hooks;
    const Members *members;
} PlayerSlots;

/* Returns a place that is vacant, or whose member is to be sent away first. NULL if there is none,
 * with the reason. */
Member *player_slots_find(const PlayerSlots *slots, const PeerInfo *newcomer, Farewell *refusal);
