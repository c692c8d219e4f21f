/* Crates that are pushed and pulled. They move once a tick for everyone, after the players. */
#pragma once
#include "shared/sim/team.h"

void crates_move(const Team *team);
