/* What each block id is and does. Ids below 441 are Speedy Blupi's tile numbers. */
#pragma once
#include <stddef.h>

#include "shared/sim/units.h"

typedef uint16_t BlockId;

enum {
    ID_AIR = 0,
    ID_CRATE = 32,
    ID_LAVA = 68,
    ID_WATER_SURFACE = 92,
    ID_GRASS = 107,
    ID_INVISIBLE_WALL = 214,
    ID_FIRST_KEY_DOOR = 334, /* Red, then green and blue. */
    ID_SAW_RUNNING = 378,
    ID_SWITCH_ON = 384,
    ID_FIRST_TREASURE_DOOR = 421, /* Wants one treasure; each id after it, one more. */
    ID_FIRST_COLOUR = 2048,       /* Plain solids, which a world's palette gives their colours. */
    MAX_COLOURS = 1024,
    /* A file may give any id below this by number, so each must stay what it has been. The rest
     * have only names, and new behaviour goes there. */
    NUMBERED_BLOCK_IDS = 4096,
    ID_BAR = NUMBERED_BLOCK_IDS,
    ID_BOUNDARY,   /* An invisible wall that nothing flies through. */
    ID_FIRST_GATE, /* Each of a world's gates has a block of its own. */
    MAX_GATES = 256,
    ID_LAST_GATE = ID_FIRST_GATE + MAX_GATES - 1,
    BLOCK_ID_COUNT,
};

static inline bool block_is_gate(BlockId id)
{
    return id >= ID_FIRST_GATE && id <= ID_LAST_GATE;
}

typedef enum {
    BLOCK_AIR,
    BLOCK_SOLID,
    BLOCK_PROP,
    BLOCK_RAIL, /* Looks like a bar, and is only a prop. */
    BLOCK_BAR,
    BLOCK_INVISIBLE,
    BLOCK_LAVA,
    BLOCK_LAVA_POOL, /* What lava is under the original's contacts. */
    BLOCK_SPIKE,
    BLOCK_SPRING,
    BLOCK_WATER,
    BLOCK_WIND,
    BLOCK_FAN,
    BLOCK_SAW,
    BLOCK_SWITCH,
    BLOCK_CRUSHER,
    BLOCK_LIGHTNING,
    BLOCK_DRIP,
    BLOCK_VANISHING,
    BLOCK_BRIDGE,
    BLOCK_TELEPORTER,
    BLOCK_KEY_DOOR,
    BLOCK_TREASURE_DOOR,
    BLOCK_GATE,
    BLOCK_KIND_COUNT,
} BlockKind;

typedef enum { SOLID_NEVER, SOLID_ALWAYS, SOLID_WHILE_ACTIVE } Solidity;

/* Where a player must be for a block to act. */
typedef enum {
    REACH_NONE,
    REACH_UNDERFOOT, /* Under the centre, or else all that holds the body up. */
    REACH_AGAINST,   /* Flush with any face of the body. */
    REACH_OVERLAP,   /* Sharing any space with the body. */
    REACH_SPINE,     /* Crossed by the vertical line through the body's centre, or under the
                      * original's contacts holding one point of it. */
    REACH_CENTRE,    /* Holding the body's centre. */
    REACH_OVERHEAD,  /* One or two cells above the feet's. */
    REACH_HANDS,     /* Holding a point just below the top of the body. */
    REACH_COUNT,
} Reach;

typedef enum {
    EFFECT_NONE,
    EFFECT_HIT,
    EFFECT_LAUNCH,
    EFFECT_SWIM,
    EFFECT_BLOW,
    EFFECT_SHRED,
    EFFECT_FLIP,
    EFFECT_FLATTEN,
    EFFECT_CRUMBLE,
    EFFECT_TELEPORT,
    EFFECT_UNLOCK,
} Effect;

/* Whether cells of a kind have a slot in the round's progress, and who shares it. */
typedef enum {
    MEMORY_NONE,
    MEMORY_CELL,  /* Each its own. */
    MEMORY_GROUP, /* Touching cells with one id are one thing, such as a tall door. */
    MEMORY_BLAST, /* Each its own, in a world with dynamite: when that destroyed it. */
} BlockMemory;

typedef struct BlockBehaviour {
    Solidity solidity;
    Reach reach;
    Effect effect; /* While it is active: see block_is_active. */
    BlockMemory memory;
    int32_t period; /* Ticks. If not 0, it is active for the first `active` of each period. */
    int32_t active;
    int32_t margin; /* At each side, where it does not act under the original's contacts. */
    bool armour_stops;
} BlockBehaviour;

extern const BlockBehaviour BLOCK_BEHAVIOURS[BLOCK_KIND_COUNT];

/* A run of ids that are alike. */
typedef struct BlockType {
    const char *name; /* Of the first id, for world files. May be NULL. */
    BlockId first;
    BlockId count;
    BlockKind kind;
} BlockType;

/* Later rows override earlier ones, and an id in no row is solid. */
extern const BlockType BLOCK_TYPES[];
extern const size_t BLOCK_TYPE_COUNT;

BlockKind block_kind(BlockId id);
/* The same for every id at once. */
void block_list_kinds(uint8_t kinds[BLOCK_ID_COUNT]);
/* Finds a name in any letter case. */
bool block_find(const char *name, BlockId *id);
/* NULL if the id has no name. */
const char *block_name(BlockId id);
static inline int32_t treasure_door_price(BlockId id)
{
    return id - ID_FIRST_TREASURE_DOOR + 1;
}

/* The way that a fan or wind blows, as a step of one cell; zero for other blocks. */
Cell block_direction(BlockId id);
/* The fan or the wind, as `id` is, that blows that way. Any other block stays as it is. */
BlockId block_blowing(BlockId id, Cell direction);
