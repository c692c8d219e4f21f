/* Takes single things out of the world. */
#pragma once
#include "client/editor/workbench.h"

/* Gates and lifts stop waiting for a signal that only this sent. */
void removal_of_thing(Workbench *bench, const Thing *thing);
/* An object, a sign, a gate, or else one block. */
void removal_of_pointed(Workbench *bench);
