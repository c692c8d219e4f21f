/* Speedy Blupi's numbered object types, as objects of ours. */
#pragma once
#include "shared/formats/foreign_context.h"
#include "shared/sim/object_kinds.h"

enum { ORIGINAL_TYPE_COUNT = 256 };

/* Sets the kind and yaw of an object whose route is set. False if we have no such kind. */
bool original_object_convert(uint8_t type, Object *object);
/* Tells of each type of which `counts` says that some were left out. */
void original_objects_report(Foreign *foreign, const uint32_t counts[ORIGINAL_TYPE_COUNT]);

/* Whether its yaw is worth keeping: play depends on it, or it is parked that way. */
static inline bool original_object_points(const ObjectRule *rule)
{
    return object_yaw_acts(rule) || rule->use == USE_BOARD;
}
