/* The world's settings, as properties. */
#pragma once
#include "client/editor/property.h"
#include "client/editor/workbench.h"

static inline bool property_is_of_world(PropertyId id)
{
    return id < PROPERTY_TEXT;
}

void world_properties_list(const World *world, Properties *properties);
bool world_properties_set(Workbench *bench, PropertyId id, const char *text);
bool world_properties_step(Workbench *bench, PropertyId id, int32_t steps);
