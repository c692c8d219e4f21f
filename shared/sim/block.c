#include "shared/sim/block.h"

#include <string.h>

#include "shared/base/ascii.h"
#include "shared/base/memory.h"

const BlockBehaviour BLOCK_BEHAVIOURS[BLOCK_KIND_COUNT] = {
    [BLOCK_AIR] = { .solidity = SOLID_NEVER },
    [BLOCK_SOLID] = { .solidity = SOLID_ALWAYS },
    [BLOCK_PROP] = { .solidity = SOLID_NEVER },
    [BLOCK_RAIL] = { .solidity = SOLID_NEVER },
    [BLOCK_BAR] = { .reach = REACH_HANDS },
    [BLOCK_INVISIBLE] = { .solidity = SOLID_ALWAYS },
    [BLOCK_LAVA] = { .solidity = SOLID_ALWAYS, .reach = REACH_UNDERFOOT, .effect = EFFECT_HIT },
    [BLOCK_LAVA_POOL] = { .reach = REACH_SPINE, .effect = EFFECT_HIT },
    [BLOCK_SPIKE] = { .solidity = SOLID_ALWAYS,
                      .reach = REACH_UNDERFOOT,
                      .effect = EFFECT_HIT,
                      .margin = LENGTH(47) / 2,
                      .armour_stops = true },
    [BLOCK_SPRING] = { .solidity = SOLID_ALWAYS,
                       .reach = REACH_UNDERFOOT,
                       .effect = EFFECT_LAUNCH },
    [BLOCK_WATER] = { .reach = REACH_CENTRE, .effect = EFFECT_SWIM },
    [BLOCK_WIND] = { .reach = REACH_CENTRE, .effect = EFFECT_BLOW },
    [BLOCK_FAN] = { .solidity = SOLID_WHILE_ACTIVE,
                    .reach = REACH_AGAINST,
                    .effect = EFFECT_SHRED,
                    .memory = MEMORY_GROUP },
    [BLOCK_SAW] = { .reach = REACH_SPINE,
                    .effect = EFFECT_HIT,
                    .memory = MEMORY_BLAST,
                    .margin = LENGTH(6),
                    .armour_stops = true },
    [BLOCK_SWITCH] = { .reach = REACH_OVERLAP, .effect = EFFECT_FLIP, .memory = MEMORY_GROUP },
    [BLOCK_CRUSHER] = { .reach = REACH_SPINE,
                        .effect = EFFECT_FLATTEN,
                        .period = DURATION(150),
                        .active = DURATION(45) },
    [BLOCK_LIGHTNING] = { .reach = REACH_SPINE,
                          .effect = EFFECT_HIT,
                          .period = DURATION(500),
                          .active = DURATION(250) },
    [BLOCK_DRIP] = { .reach = REACH_SPINE,
                     .effect = EFFECT_HIT,
                     .memory = MEMORY_BLAST,
                     .margin = LENGTH(47) / 2,
                     .armour_stops = true },
    [BLOCK_VANISHING] = { .solidity = SOLID_WHILE_ACTIVE,
                          .period = DURATION(400),
                          .active = DURATION(360) },
    [BLOCK_BRIDGE] = { .solidity = SOLID_WHILE_ACTIVE,
                       .reach = REACH_AGAINST,
                       .effect = EFFECT_CRUMBLE,
                       .memory = MEMORY_CELL },
    [BLOCK_TELEPORTER] = { .solidity = SOLID_ALWAYS,
                           .reach = REACH_OVERHEAD,
                           .effect = EFFECT_TELEPORT,
                           .memory = MEMORY_GROUP },
    [BLOCK_KEY_DOOR] = { .solidity = SOLID_WHILE_ACTIVE,
                         .reach = REACH_AGAINST,
                         .effect = EFFECT_UNLOCK,
                         .memory = MEMORY_GROUP },
    [BLOCK_TREASURE_DOOR] = { .solidity = SOLID_WHILE_ACTIVE },
    [BLOCK_GATE] = { .solidity = SOLID_WHILE_ACTIVE },
};

const BlockType BLOCK_TYPES[] = {
    { "air", ID_AIR, 1, BLOCK_AIR },

    /* The original game's tiles that nothing collides with. */
    { NULL, 22, 1, BLOCK_PROP },
    { NULL, 49, 25, BLOCK_PROP },
    { NULL, 76, 2, BLOCK_PROP },
    { NULL, 85, 2, BLOCK_PROP },
    { NULL, 127, 11, BLOCK_PROP },
    { NULL, 158, 24, BLOCK_PROP },
    { NULL, 184, 2, BLOCK_PROP },
    { NULL, 198, 11, BLOCK_PROP },
    { NULL, 235, 11, BLOCK_PROP },
    { NULL, 264, 19, BLOCK_PROP },
    { NULL, 285, 16, BLOCK_PROP },
    { NULL, 302, 2, BLOCK_PROP },
    { NULL, 305, 6, BLOCK_PROP },
    { NULL, 317, 7, BLOCK_PROP },
    { NULL, 325, 5, BLOCK_PROP },
    { NULL, 337, 1, BLOCK_PROP },
    { NULL, 339, 1, BLOCK_PROP },
    { NULL, 367, 6, BLOCK_PROP },
    { NULL, 375, 11, BLOCK_PROP },
    { NULL, 398, 23, BLOCK_PROP },
    { "drip-harmless", 410, 1, BLOCK_PROP },
    { NULL, 138, 1, BLOCK_RAIL },
    { NULL, 202, 1, BLOCK_RAIL },

    /* Its hazards and mechanisms. */
    { "lava", ID_LAVA, 1, BLOCK_LAVA },
    { "spike", 373, 1, BLOCK_SPIKE },
    { "spring", 211, 1, BLOCK_SPRING },
    { "water", 91, 5, BLOCK_WATER },
    { "water-surface", ID_WATER_SURFACE, 1, BLOCK_WATER },
    { "wind-x", 110, 4, BLOCK_WIND },
    { "wind+x", 114, 4, BLOCK_WIND },
    { "wind-up", 118, 4, BLOCK_WIND },
    { "wind-down", 122, 4, BLOCK_WIND },
    { "fan-x", 126, 1, BLOCK_FAN },
    { "fan+x", 129, 1, BLOCK_FAN },
    { "fan-up", 132, 1, BLOCK_FAN },
    { "fan-down", 135, 1, BLOCK_FAN },
    { "saw", ID_SAW_RUNNING, 1, BLOCK_SAW },
    { "saw-stopped", 379, 1, BLOCK_SAW },
    { "switch", ID_SWITCH_ON, 1, BLOCK_SWITCH },
    { "switch-off", 385, 1, BLOCK_SWITCH },
    { "crusher", 317, 1, BLOCK_CRUSHER },
    { "emitter", 304, 1, BLOCK_SOLID },
    { "lightning", 305, 1, BLOCK_LIGHTNING },
    { "drip", 404, 1, BLOCK_DRIP },
    { "vanishing", 324, 1, BLOCK_VANISHING },
    { "bridge", 364, 1, BLOCK_BRIDGE },
    { "teleporter-1", 330, 1, BLOCK_TELEPORTER },
    { "teleporter-2", 331, 1, BLOCK_TELEPORTER },
    { "teleporter-3", 332, 1, BLOCK_TELEPORTER },
    { "teleporter-4", 333, 1, BLOCK_TELEPORTER },
    { "door-red", ID_FIRST_KEY_DOOR, 1, BLOCK_KEY_DOOR },
    { "door-green", 335, 1, BLOCK_KEY_DOOR },
    { "door-blue", 336, 1, BLOCK_KEY_DOOR },
    { "door-treasure", ID_FIRST_TREASURE_DOOR, 20, BLOCK_TREASURE_DOOR },
    { "invisible-wall", ID_INVISIBLE_WALL, 1, BLOCK_INVISIBLE },

    /* Its terrain. */
    { "panel-monitor", 1, 1, BLOCK_SOLID },
    { "panel-button", 3, 1, BLOCK_SOLID },
    { "panel", 10, 1, BLOCK_SOLID },
    { "crate", ID_CRATE, 1, BLOCK_SOLID },
    { "stone", 35, 1, BLOCK_SOLID },
    { "planks", 41, 1, BLOCK_SOLID },
    { "metal", 78, 1, BLOCK_SOLID },
    { "grass", ID_GRASS, 1, BLOCK_SOLID },
    { "shelves", 139, 1, BLOCK_SOLID },
    { "cobble", 156, 1, BLOCK_SOLID },
    { "earth", 157, 1, BLOCK_SOLID },
    { "wall-window", 186, 1, BLOCK_SOLID },
    { "wall", 190, 1, BLOCK_SOLID },
    { "roof", 193, 1, BLOCK_SOLID },
    { "toy-red", 215, 1, BLOCK_SOLID },
    { "toy-yellow", 216, 1, BLOCK_SOLID },
    { "toy-green", 217, 1, BLOCK_SOLID },
    { "toy-blue", 218, 1, BLOCK_SOLID },
    { "toy-purple", 219, 1, BLOCK_SOLID },
    { "cheese", 247, 1, BLOCK_SOLID },
    { "pipe", 250, 1, BLOCK_SOLID },
    { "brick", 261, 1, BLOCK_SOLID },
    { "rock", 284, 1, BLOCK_SOLID },
    { "slime-block", 345, 1, BLOCK_SOLID },
    { "palace-window", 391, 1, BLOCK_SOLID },
    { "palace", 396, 1, BLOCK_SOLID },

    /* Ours, well clear of its ids. */
    { "sand", 3100, 1, BLOCK_SOLID },
    { "sandstone", 3101, 1, BLOCK_SOLID },
    { "snow", 3102, 1, BLOCK_SOLID },
    { "ice", 3103, 1, BLOCK_SOLID },
    { "log", 3104, 1, BLOCK_SOLID },
    { "leaves", 3105, 1, BLOCK_SOLID },
    { "cloud", 3106, 1, BLOCK_SOLID },
    { "gold", 3107, 1, BLOCK_SOLID },
    { "obsidian", 3108, 1, BLOCK_SOLID },
    { "crystal", 3109, 1, BLOCK_SOLID },
    { "moss", 3110, 1, BLOCK_SOLID },
    { "coral", 3111, 1, BLOCK_SOLID },
    { "tuft", 3140, 1, BLOCK_PROP },
    { "flower-red", 3141, 1, BLOCK_PROP },
    { "flower-yellow", 3142, 1, BLOCK_PROP },
    { "bush", 3143, 1, BLOCK_PROP },
    { "mushroom", 3144, 1, BLOCK_PROP },
    { "cactus", 3145, 1, BLOCK_PROP },
    { "seaweed", 3146, 1, BLOCK_WATER },
    { "torch", 3147, 1, BLOCK_PROP },
    { "fence", 3148, 1, BLOCK_PROP },
    { "crystal-shard", 3149, 1, BLOCK_PROP },
    { "vine", 3150, 1, BLOCK_PROP },
    { "lamp", 3151, 1, BLOCK_PROP },
    { "girder", 3152, 1, BLOCK_PROP },
    { "gadget", 3153, 1, BLOCK_PROP },
    { "pipes", 3154, 1, BLOCK_PROP },
    { "boulder", 3155, 1, BLOCK_PROP },
    { "wind-z", 3180, 1, BLOCK_WIND },
    { "wind+z", 3181, 1, BLOCK_WIND },
    { "fan-z", 3182, 1, BLOCK_FAN },
    { "fan+z", 3183, 1, BLOCK_FAN },
    { "bar", ID_BAR, 1, BLOCK_BAR },
    { "boundary", ID_BOUNDARY, 1, BLOCK_INVISIBLE },
    { NULL, ID_FIRST_GATE, MAX_GATES, BLOCK_GATE },
};

const size_t BLOCK_TYPE_COUNT = COUNT_OF(BLOCK_TYPES);

BlockKind block_kind(BlockId id)
{
    for (size_t i = BLOCK_TYPE_COUNT; i-- > 0;) {
        if (id >= BLOCK_TYPES[i].first && id - BLOCK_TYPES[i].first < BLOCK_TYPES[i].count) {
            return BLOCK_TYPES[i].kind;
        }
    }
    return BLOCK_SOLID;
}

void block_list_kinds(uint8_t kinds[BLOCK_ID_COUNT])
{
    memset(kinds, BLOCK_SOLID, BLOCK_ID_COUNT);
    for (size_t i = 0; i < BLOCK_TYPE_COUNT; i++) {
        memset(kinds + BLOCK_TYPES[i].first, (int)BLOCK_TYPES[i].kind, BLOCK_TYPES[i].count);
    }
}

bool block_find(const char *name, BlockId *id)
{
    for (size_t i = 0; i < BLOCK_TYPE_COUNT; i++) {
        if (BLOCK_TYPES[i].name && ascii_same(BLOCK_TYPES[i].name, name)) {
            *id = BLOCK_TYPES[i].first;
            return true;
        }
    }
    return false;
}

const char *block_name(BlockId id)
{
    for (size_t i = 0; i < BLOCK_TYPE_COUNT; i++) {
        if (BLOCK_TYPES[i].name && BLOCK_TYPES[i].first == id) {
            return BLOCK_TYPES[i].name;
        }
    }
    return NULL;
}

Cell block_direction(BlockId id)
{
    static const struct {
        BlockId fan, first_wind, last_wind;
        Cell step;
    } DIRECTIONS[] = {
        { 126, 110, 113, { .x = -1 } },    { 129, 114, 117, { .x = 1 } },
        { 132, 118, 121, { .y = 1 } },     { 135, 122, 125, { .y = -1 } },
        { 3182, 3180, 3180, { .z = -1 } }, { 3183, 3181, 3181, { .z = 1 } },
    };
    for (size_t i = 0; i < COUNT_OF(DIRECTIONS); i++) {
        if (id == DIRECTIONS[i].fan ||
            (id >= DIRECTIONS[i].first_wind && id <= DIRECTIONS[i].last_wind)) {
            return DIRECTIONS[i].step;
        }
    }
    return cell_of(0, 0, 0);
}

BlockId block_blowing(BlockId id, Cell direction)
{
    if (cell_equal(block_direction(id), direction)) {
        return id;
    }
    const BlockKind kind = block_kind(id);
    for (const BlockType *type = BLOCK_TYPES; type < BLOCK_TYPES + BLOCK_TYPE_COUNT; type++) {
        if (type->kind == kind && cell_equal(block_direction(type->first), direction)) {
            return type->first;
        }
    }
    return id;
}
