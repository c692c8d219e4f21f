#include "shared/formats/original_objects.h"

enum { CONVEYOR_RIGHT = 47, CONVEYOR_LEFT = 48, MINE_ASLEEP = 96, MINE_AWAKE = 97 };

/* What only Galaxy Eggbert's arenas use. */
static const struct {
    const char *name;
    Lack lack;
} MISSING[ORIGINAL_TYPE_COUNT] = {
    [28] = { "tank", LACK_TANK },
    [29] = { "ammunition", LACK_AMMUNITION },
    [31] = { "cloud power", LACK_CLOUD },
    [200] = { "team bomb", LACK_TEAM_BOMBS },
    [201] = { "team bomb", LACK_TEAM_BOMBS },
    [202] = { "team bomb", LACK_TEAM_BOMBS },
    [203] = { "team bomb", LACK_TEAM_BOMBS },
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
            /* The original overrides a slime's rests. A still object has those of a `.world`. */
            if (kind == OBJECT_SLIME || vec3_equal(object->route.from, object->route.to)) {
                object->route.first_rest = object->route.second_rest = rule->rest;
            }
            return true;
        }
    }
    return false;
}

void original_objects_report(Foreign *foreign, const uint32_t counts[ORIGINAL_TYPE_COUNT])
{
    for (uint32_t type = 0; type < ORIGINAL_TYPE_COUNT; type++) {
        const char *name = MISSING[type].name;
        if (counts[type] > 0) {
            warnings_add(foreign->warnings,
                         "%s (object type %u): %u left out, as it is not simulated",
                         name ? name : "unknown", type, counts[type]);
            foreign->lacks |= 1U << (name ? MISSING[type].lack : LACK_UNKNOWN_OBJECTS);
        }
    }
}
