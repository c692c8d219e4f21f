/* Speedy Blupi's numbered object types, as objects of ours. */
#pragma once
#include "shared/formats/warnings.h"
#include "shared/sim/object.h"

enum { ORIGINAL_CRATE = 12, ORIGINAL_TYPE_COUNT = 256 };

/* Sets the kind and yaw of an object whose route is set. False if we have no such kind. */
bool original_object_convert(uint8_t type, Object *object);
/* Adds a warning for each type of which `counts` says that some were left out. */
void original_objects_warn(const uint32_t counts[ORIGINAL_TYPE_COUNT], Warnings *warnings);
