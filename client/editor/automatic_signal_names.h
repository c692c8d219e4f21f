/* Names signals, so that a builder never has to. */
#pragma once
#include "client/editor/workbench.h"

bool thing_sends(const Thing *thing);
bool thing_receives(const Thing *thing);

/* NULL if the world has none by that name. */
const Signal *signal_names_find(const World *world, const char *name);
/* Makes a thing's one signal a colour that nothing else uses. */
void signal_names_give_fresh(const World *world, Thing *thing);
/* For what is new. A plate or a lever is joined to a gate that nothing opens, and a gate to the
 * last of those that opens nothing. */
void signal_names_give(const World *world, Thing *thing);
/* Says what that came to, once the thing is in the world. */
void signal_names_announce(Workbench *bench, const Thing *thing);

bool link_names_have(const LinkNames *links, const char *name);
void link_names_add(LinkNames *links, const char *name);
void link_names_remove(LinkNames *links, const char *name);
