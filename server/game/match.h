/* One round after another: starting each, letting players in, and keeping them up to date. */
#pragma once
#include "server/game/state.h"

/* Begins a round on a world of the rotation, whatever was going on. */
void match_start(Server *server, uint32_t world);
/* Tells a member what is being played. */
void match_invite(Server *server, Member *member);
/* For a member who has the world and is in step. */
void match_enter(Server *server, Member *member);
/* Changes a member's seat, and records that. A change that is out of turn is not made: one who
 * never entered the round cannot leave it. */
void match_change_seat(Server *server, EntryType type, const Member *member);
/* Runs tick number server->tick, and sends the snapshots that are due on it. */
void match_tick(Server *server);
