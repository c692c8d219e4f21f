/* In three dimensions, a crate that has been moved and has nothing under it falls. One that falls
 * out of the world goes home. */
#pragma once
#include "shared/sim/team.h"

void crates_fall(const Team *team);
