/* The options of an object, a sign, a gate or the spawn, as properties. */
#pragma once
#include "client/editor/property.h"
#include "client/editor/workbench.h"

void thing_properties_list(const Thing *thing, Properties *properties);
/* These two change the chosen thing, if it has that property. */
bool thing_properties_set(Workbench *bench, PropertyId id, const char *text);
bool thing_properties_step(Workbench *bench, PropertyId id, int32_t steps);
