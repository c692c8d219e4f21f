/* Speedy Blupi's numbered object types, as objects of ours. */
#pragma once
#include "shared/formats/foreign_context.h"
#include "shared/sim/object_kinds.h"

enum { ORIGINAL_TYPE_COUNT = 256 };

/* Sets the kind and yaw of an object whose route is set. False if we have no such kind. */
bool original_object_convert(uint8_t type, Object *object);
/* Tells of each type of which `counts` says that some were left out. */
void original_objects_report(Foreign *foreign, const uint32_t counts[ORIGINAL_TYPE_COUNT]);

/* Whether it carries, fires or is parked the way that it is turned. */
static inline bool original_object_points(const ObjectRule *rule)
{
    return rule->belt != 0 || rule->weapon == WEAPON_CANNON || rule->use == USE_BOARD;
}
