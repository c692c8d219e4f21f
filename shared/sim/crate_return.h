/* Crates that go back to where the world put them. */
#pragma once
#include "shared/sim/team.h"

/* False, with nothing done, while a player or a crate is in its place. */
bool crate_return_alone(const Team *team, const Mover *crate);
/* Sends home the group of each crate that someone has called for long enough. */
void crates_recall(const Team *team);
