/* What players are called. */
#pragma once
#include "server/game/state.h"

/* A name that could be mistaken for someone else's gets a number. */
void naming_give(const Server *server, Member *member, const char *wanted);
/* For a member who asks for another name. */
void naming_change(Server *server, Member *member, const char *wanted);
/* The member with that number or, if `who` is no number, that name. NULL if there is none. */
Member *naming_find(const Server *server, const char *who);
/* Whether `who` means the player with this number and name. */
bool naming_matches(const char *who, PlayerId id, const char *name);
