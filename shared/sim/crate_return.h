/* Crates that fall, and crates that go home. */
#pragma once
#include "shared/sim/team.h"

/* In three dimensions, one that has been moved and has nothing under it falls. */
void crates_fall(const Team *team);
/* Sends home the group of each crate that someone has called for long enough. */
void crates_recall(const Team *team);
