/* What administration may see of a game, and do to it. */
#pragma once
#include "server/game/admin_hooks.h"
#include "server/game/itinerary.h"
#include "server/game/server.h"

/* All zero takes them away. */
void server_set_hooks(Server *server, const AdminHooks *hooks);

/* Fills in the first player whose number is at least person->id. False if there is none. */
bool server_next_person(const Server *server, Person *person);
#define FOR_EACH_PERSON(name, server) \
    for (Person(name) = { .id = 0 }; server_next_person(server, &(name)); (name).id++)
/* By number or by name. */
bool server_find_person(const Server *server, const char *who, Person *person);
/* Milliseconds, for a player who is connected. */
int32_t server_ping(const Server *server, PlayerId id);

/* The reason may be any text, or empty. */
Parting parting_of(Farewell farewell, const char *reason);
/* Sends a player away without keeping the place, once they have been told the reason. */
void server_dismiss(Server *server, PlayerId id, const Parting *parting);
/* A line in the chat. Nothing happens if that player is no longer connected. */
void server_tell(Server *server, Addressee player, const char *text);
void server_tell_all(Server *server, const char *text);

/* The place in the rotation of the world being played. */
uint32_t server_world(const Server *server);
/* Where it may go from there. */
Itinerary server_itinerary(const Server *server);
/* All zero without a campaign. */
const CampaignStatus *server_campaign(const Server *server);
/* Borrowed. NULL for none. It holds for those who join from now on. */
void server_set_password(Server *server, const char *password);
/* Begins a round, whatever was going on. The mode holds for the rounds that follow too. */
void server_play(Server *server, uint32_t world, Mode mode);
/* The same on the world that is being played. */
void server_restart(Server *server, Mode mode);
/* Of what is being played, or built. */
const char *server_mode_name(const Server *server);
const char *server_world_name(const Server *server);
