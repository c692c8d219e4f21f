#include "shared/formats/original_objects.h"

#include "shared/sim/object_kinds.h"

enum { CONVEYOR_RIGHT = 47, CONVEYOR_LEFT = 48, MINE_ASLEEP = 96, MINE_AWAKE = 97 };

static const char *const MISSING[ORIGINAL_TYPE_COUNT] = {
    [13] = "helicopter",  [19] = "jeep",        [24] = "skateboard",
    [26] = "lollipop",    [28] = "tank",        [29] = "ammunition",
    [30] = "potion",      [31] = "cloud power", [32] = "enemy helicopter",
    [33] = "enemy tank",  [40] = "inverter",    [44] = "wasp",
    [46] = "hovercraft",  [55] = "dynamite",    [96] = "homing mine",
    [97] = "homing mine", [200] = "team bomb",  [201] = "team bomb",
    [202] = "team bomb",  [203] = "team bomb",
};

bool original_object_convert(uint8_t type, Object *object)
{
    object->yaw = (type == CONVEYOR_LEFT ? 270 : 90) * DEGREE;
    type = type == CONVEYOR_LEFT ? CONVEYOR_RIGHT : type == MINE_AWAKE ? MINE_ASLEEP : type;
    for (ObjectKind kind = 0; type != 0 && kind < OBJECT_KIND_COUNT; kind++) {
        const ObjectRule *rule = &OBJECT_RULES[kind];
        if (rule->original_id == type) {
            object->kind = kind;
            if (rule->mover != MOVER_NONE) {
                object->route = (Route){ .from = object->route.from, .to = object->route.from };
            }
            if (kind == OBJECT_SLIME) { /* The original overrides what the level says, too. */
                object->route.first_rest = object->route.second_rest = rule->rest;
            }
            return true;
        }
    }
    return false;
}

void original_objects_warn(const uint32_t counts[ORIGINAL_TYPE_COUNT], Warnings *warnings)
{
    for (uint32_t type = 0; type < ORIGINAL_TYPE_COUNT; type++) {
        if (counts[type] == 0) {
            continue;
        }
        if (type == ORIGINAL_CRATE) {
            warnings_add(warnings, "crate: %u made solid, as crates cannot be pushed",
                         counts[type]);
        } else {
            warnings_add(warnings, "%s (object type %u): %u left out, as it is not simulated",
                         MISSING[type] ? MISSING[type] : "unknown", type, counts[type]);
        }
    }
}
