/* What players are called. */
#pragma once
#include "server/game/members.h"

/* A name that could be mistaken for someone else's gets a number. */
void naming_give(const Members *members, Member *member, const char *wanted);
bool naming_would_change(const Member *member, const char *wanted);
