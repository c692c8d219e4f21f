/* Which place a newcomer gets, and who has to make room. */
#pragma once
#include "server/game/state.h"

/* Returns a place that is vacant, or whose member is to be sent away first. NULL if there is none,
 * with the reason. */
Member *places_find(const Server *server, const PeerInfo *newcomer, Farewell *refusal);
